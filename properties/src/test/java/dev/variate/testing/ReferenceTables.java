package dev.variate.testing;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.variate.ContinuousDistribution;
import dev.variate.UnivariateDistribution;
import dev.variate.distribution.Information;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;

/** Checks univariate families against the tables that {@code spec/scripts/univariate.py} writes. */
public final class ReferenceTables {
  private ReferenceTables() {}

  private record Divergence(String factory, List<Double> parameters, double value) {}

  private record Case(
      String factory,
      List<Double> parameters,
      double tolerance,
      Double mean,
      Double variance,
      Double entropy,
      List<List<Double>> points,
      List<List<Double>> quantiles,
      List<List<Double>> inverseSfs,
      List<Divergence> kl) {}

  /** Returns a test for each distribution in a file of {@code spec/reference}. */
  public static Stream<DynamicTest> tests(String file) {
    return Arrays.stream(Spec.read("reference/" + file, Case[].class))
        .map(row -> dynamicTest(row.factory + row.parameters, () -> new Checklist(row).run()));
  }

  /** Calls a factory such as "Normal.of". One that takes an array gets all the parameters. */
  private static UnivariateDistribution build(String factory, List<Double> parameters)
      throws ReflectiveOperationException {
    int dot = factory.indexOf('.');
    Class<?> family = Class.forName("dev.variate.distribution." + factory.substring(0, dot));
    String name = factory.substring(dot + 1);
    Method[] methods = family.getMethods();
    Arrays.sort(methods, Comparator.comparing(Method::toString)); // of(double) before of(int)
    for (Method method : methods) {
      Class<?>[] types = method.getParameterTypes();
      if (method.getName().equals(name)
          && types.length == parameters.size()
          && Arrays.stream(types).allMatch(Class::isPrimitive)) {
        Object[] arguments = parameters.toArray();
        Arrays.setAll(
            arguments,
            i -> types[i] == double.class ? arguments[i] : (Object) parameters.get(i).intValue());
        return (UnivariateDistribution) method.invoke(null, arguments);
      }
    }
    double[] array = parameters.stream().mapToDouble(Double::doubleValue).toArray();
    return (UnivariateDistribution)
        family.getMethod(name, double[].class).invoke(null, (Object) array);
  }

  /** Gathers every miss of one case, so that a run reports them all. */
  private static final class Checklist {
    private final Case row;
    private final List<Executable> checks = new ArrayList<>();

    Checklist(Case row) {
      this.row = row;
    }

    void run() throws ReflectiveOperationException {
      UnivariateDistribution distribution = build(row.factory, row.parameters);
      if (row.mean != null) {
        relative("mean", row.mean, distribution.getMean());
      }
      if (row.variance != null) {
        relative("variance", row.variance, distribution.getVariance());
      }
      if (row.entropy != null) {
        logarithmic("entropy", row.entropy, distribution.getEntropy());
      }
      double[] bulk = row.points.stream().mapToDouble(point -> point.get(0)).toArray();
      distribution.logProb(bulk, bulk);
      for (int i = 0; i < bulk.length; i++) {
        List<Double> point = row.points.get(i);
        double x = point.get(0);
        logarithmic("logProb " + x, point.get(1), distribution.logProb(x));
        logarithmic("bulk logProb " + x, point.get(1), bulk[i]);
        relative("cdf " + x, point.get(2), distribution.cdf(x));
        relative("sf " + x, point.get(3), distribution.sf(x));
      }
      for (List<Double> root : row.quantiles) {
        within(
            "quantile " + root.get(0),
            root.get(1),
            distribution.quantileAsDouble(root.get(0)),
            root.get(2));
      }
      for (List<Double> root : row.inverseSfs) {
        within(
            "inverseSf " + root.get(0),
            root.get(1),
            ((ContinuousDistribution) distribution).inverseSf(root.get(0)),
            root.get(2));
      }
      for (Divergence kl : row.kl) {
        UnivariateDistribution q = build(kl.factory, kl.parameters);
        logarithmic("KL from " + q, kl.value, Information.kl(distribution, q));
      }
      assertAll(distribution.toString(), checks);
    }

    private void relative(String what, double expected, double actual) {
      within(what, expected, actual, row.tolerance * Math.abs(expected));
    }

    private void logarithmic(String what, double expected, double actual) {
      within(what, expected, actual, row.tolerance * Math.max(1, Math.abs(expected)));
    }

    /** Subnormal results are exempt. */
    private void within(String what, double expected, double actual, double error) {
      checks.add(() ->
          assertEquals(
              expected,
              actual,
              Double.isFinite(expected) ? Math.max(error, Double.MIN_NORMAL) : 0,
              what));
    }
  }
}
