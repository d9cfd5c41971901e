package dev.variate.hostile;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.variate.Distribution;
import dev.variate.distribution.Categorical;
import dev.variate.distribution.OneHotCategorical;
import dev.variate.properties.Laws;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Finds every public method by reflection and calls it on hostile values: first the static ones,
 * then the methods of whatever they built. The families' own tests judge how right a value is; this
 * one holds what is true of any call. {@code -Dvariate.hostility=N} makes N times the calls.
 */
class HostileValuesTest {
  private static final int EFFORT = Integer.getInteger("variate.hostility", 1);
  private static final int STATIC_CALLS = 150 * EFFORT;
  private static final int OBJECTS_PER_CLASS = 24 * EFFORT;
  private static final int CALLS_PER_OBJECT = 3;

  private static final List<String> PACKAGES =
      Stream.of("random", "stats", "distribution", "rv", "batch", "init", "compat")
          .map(name -> "dev.variate." + name)
          .toList();
  private static final Set<Class<?>> SIZED_BY_ARGUMENT =
      Set.of(List.class, String.class, Categorical.class, OneHotCategorical.class);

  private static final Set<String> PROBABILITIES = Set.of("cdf", "sf", "probBetween");

  /**
   * What may be undefined although no argument is NaN: a moment, or who gave an impossible point.
   */
  private static final String MAY_BE_NAN =
      "get.*(Mean|Variance|Covariance|Deviation|Correlation|Error).*|responsibilities";

  private final List<Object> pool = new ArrayList<>();
  private final Map<Class<?>, Set<String>> pooled = new HashMap<>();
  private final Map<String, String> faults = new TreeMap<>();
  private final Set<String> called = new TreeSet<>();
  private final Set<String> uncalled = new TreeSet<>();

  @Property(seed = Laws.SEED, tries = 1, shrinking = ShrinkingMode.OFF)
  void everyCallGivesAPossibleValueOrAClearRefusal(@ForAll Random random) {
    List<Method> statics =
        publicTypes()
            .flatMap(HostileValuesTest::methods)
            .filter(method -> Modifier.isStatic(method.getModifiers()))
            .toList();
    for (int round = 0; round < 10; round++) { // a later round can pass what an earlier one built
      for (Method method : statics) {
        drive(method, null, STATIC_CALLS / 10, random);
      }
    }
    for (int i = 0; i < pool.size(); i++) {
      Object receiver = pool.get(i);
      methods(receiver.getClass())
          .filter(method -> !Modifier.isStatic(method.getModifiers()))
          .forEach(method ->
              drive(
                  method,
                  receiver,
                  method.getParameterCount() == 0 ? 1 : CALLS_PER_OBJECT,
                  random));
    }
    assertEquals("", String.join("\n", faults.values()));
    uncalled.removeAll(called);
    assertEquals(Set.of(), uncalled);
  }

  private void drive(Method method, Object receiver, int times, Random random) {
    for (int i = 0; i < times; i++) {
      long seed = random.nextLong();
      Optional<Call> call = prepare(method, receiver, seed);
      (call.isPresent() ? called : uncalled).add(method.toString());
      call.ifPresent(this::check);
      if (call.isPresent() && (receiver == null || receiver instanceof Distribution)) {
        checkSharedOutput(method, receiver, seed);
      }
    }
  }

  private Optional<Call> prepare(Method method, Object receiver, long seed) {
    Class<?> result = method.getReturnType();
    boolean allocatesByCount =
        result.isArray()
            || SIZED_BY_ARGUMENT.contains(result)
            || result.getPackageName().equals("dev.variate.stats");
    return Call.of(method, receiver, new Arguments(seed, pool, !allocatesByCount));
  }

  private void check(Call call) {
    String before = call.toString();
    Object result = call.run();
    if (result instanceof Throwable thrown) {
      if (!isClear(thrown)) {
        report(
            call,
            before,
            "threw " + thrown + " at " + Arrays.stream(thrown.getStackTrace()).limit(2).toList());
      } else if (isAboutInput(thrown) && !before.equals(call.toString())) {
        report(call, before, "was refused, but left " + call);
      }
      return;
    }
    Object[] outputs = {result, call.arguments().toArray()};
    String name = call.method().getName();
    if (!before.contains("NaN")
        && !name.matches(MAY_BE_NAN)
        && Call.numbers(outputs).anyMatch(Double::isNaN)) {
      report(call, before, "gave NaN");
    } else if (PROBABILITIES.contains(name) && Call.numbers(result).anyMatch(p -> p < 0 || p > 1)) {
      report(call, before, "gave the probability " + result);
    } else if (name.matches("kl|prob|.*(Variance|Deviation)")
        && Call.numbers(result).anyMatch(x -> x < 0)) {
      report(call, before, "gave the negative " + Call.show(result));
    }
    keep(result);
  }

  /** An output array that is also an input gets what a separate one would, or is refused. */
  private void checkSharedOutput(Method method, Object receiver, long seed) {
    int last = method.getParameterCount() - 1;
    for (int input = 0; input < last && method.getReturnType() == void.class; input++) {
      if (method.getParameterTypes()[last].isArray()
          && method.getParameterTypes()[input] == method.getParameterTypes()[last]) {
        Call apart = prepare(method, receiver, seed).orElseThrow();
        Call shared = prepare(method, receiver, seed).orElseThrow();
        Object array = shared.arguments().get(input);
        boolean fits =
            Array.getLength(array) == Array.getLength(shared.arguments().set(last, array));
        String before = shared.toString();
        if (fits
            && apart.run() == null
            && shared.run() == null
            && !Call.show(array).equals(Call.show(apart.arguments().get(last)))) {
          report(shared, before, "went wrong writing to its argument " + input);
        }
      }
    }
  }

  /** A refusal is clear if our own check made it, rather than some library deep inside. */
  private static boolean isClear(Throwable thrown) {
    boolean isRefusal =
        thrown.getClass() == IllegalArgumentException.class
            || thrown.getClass() == IllegalStateException.class;
    return isRefusal
        && thrown.getMessage() != null
        && thrown.getStackTrace()[0].getClassName().startsWith("dev.variate");
  }

  /** A fit that fails in every random start cannot know so before it draws, and gives its cause. */
  private static boolean isAboutInput(Throwable refusal) {
    return refusal instanceof IllegalArgumentException && refusal.getCause() == null;
  }

  private void keep(Object result) {
    boolean isOurs = result != null && result.getClass().getName().startsWith("dev.variate");
    if (isOurs && !(result instanceof Random)) { // that view keeps the JDK's contract
      Set<String> known = pooled.computeIfAbsent(result.getClass(), type -> new TreeSet<>());
      if (known.size() < OBJECTS_PER_CLASS && known.add(result.toString())) {
        pool.add(result);
      }
    }
  }

  private void report(Call call, String before, String fault) {
    Class<?> owner =
        call.receiver() == null ? call.method().getDeclaringClass() : call.receiver().getClass();
    faults.putIfAbsent(owner.getName() + call.method().getName(), before + " " + fault);
  }

  private static Stream<Class<?>> publicTypes() {
    return new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(PACKAGES)
            .stream()
            .filter(type -> PACKAGES.contains(type.getPackageName()))
            .<Class<?>>map(JavaClass::reflect)
            .filter(type -> Modifier.isPublic(type.getModifiers()) && !type.isEnum())
            .sorted(Comparator.comparing(Class::getName));
  }

  private static Stream<Method> methods(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.getDeclaringClass().getName().startsWith("dev.variate"))
        .filter(method ->
            Stream.of(method.getParameterTypes())
                .allMatch(parameter -> Modifier.isPublic(parameter.getModifiers())))
        .filter(Method::trySetAccessible)
        .sorted(Comparator.comparing(Method::toString));
  }
}
