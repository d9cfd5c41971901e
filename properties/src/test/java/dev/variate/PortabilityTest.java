package dev.variate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import dev.variate.testing.Product;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Follows the calls that lead from a draw or a fit, looking for a function whose last bit depends
 * on the platform. It sees neither overriding methods nor what a constructor leaves in a field, for
 * which the pinned streams run without the math intrinsics.
 */
class PortabilityTest {
  private static final Pattern PLATFORM_DEPENDENT =
      Pattern.compile(
          "java.lang.Math.(log|exp|pow|a?sin|a?cos|a?tan|cbrt|hypot|fma).*"
              + "|java.util.stream.DoubleStream.(sum|average).*"
              + "|org.apache.commons.numbers.gamma.*|.*FastMath.*");

  @Test
  void drawsAndFitsReachNoPlatformDependentFunction() {
    assertEquals(List.of(), lapsesFrom("(sample|draw|fill|fit|nextNormal).*"));
  }

  @Test
  void scoresDoReachOne() {
    assertFalse(lapsesFrom("logProb").isEmpty());
  }

  private static List<String> lapsesFrom(String methodNames) {
    Set<JavaCodeUnit> seen = new HashSet<>();
    return Product.CLASSES.stream()
        .flatMap(type -> type.getMethods().stream())
        .filter(method -> method.getName().matches(methodNames))
        .flatMap(method -> lapses(method, seen))
        .toList();
  }

  private static Stream<String> lapses(JavaCodeUnit method, Set<JavaCodeUnit> seen) {
    if (!seen.add(method) || !Product.CLASSES.contain(method.getOwner().getName())) {
      return Stream.empty();
    }
    return Stream.concat(
            method.getMethodCallsFromSelf().stream(), method.getMethodReferencesFromSelf().stream())
        .<CodeUnitAccessTarget>map(access -> access.getTarget())
        .flatMap(target ->
            PLATFORM_DEPENDENT.matcher(target.getFullName()).matches()
                ? Stream.of(target.getFullName())
                : target.resolveMember().stream().flatMap(callee -> lapses(callee, seen)))
        .map(path -> method.getOwner().getSimpleName() + "." + method.getName() + " > " + path);
  }
}
