package dev.variate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.variate.properties.Laws;
import dev.variate.testing.Product;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use only those of a lower layer. */
  private static final Map<String, Integer> LAYERS =
      Map.of(
          "internal",
          0,
          "random",
          1,
          "stats",
          2,
          "distribution",
          3,
          "rv",
          4,
          "batch",
          4,
          "init",
          4,
          "compat",
          4);

  @Test
  void packagesUseOnlyLowerLayers() {
    LAYERS.forEach((name, layer) -> {
      String[] forbidden =
          LAYERS.keySet().stream()
              .filter(other -> !other.equals(name) && LAYERS.get(other) >= layer)
              .map(other -> "dev.variate." + other + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("dev.variate." + name + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(forbidden)
          .check(Product.CLASSES);
    });
  }

  @Test
  void theProductUsesNeitherItsOracleNorItsRival() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.commons.statistics..", "org.apache.commons.rng..")
        .check(Product.CLASSES);
  }

  @Test
  void everyPropertyIsSeeded() {
    List<String> unseeded =
        new ClassFileImporter()
            .importPackages("dev.variate").stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method ->
                    method
                        .tryGetAnnotationOfType(Property.class)
                        .filter(property -> !property.seed().equals(Laws.SEED))
                        .isPresent())
                .map(JavaMethod::getFullName)
                .toList();
    assertEquals(List.of(), unseeded);
  }
}
