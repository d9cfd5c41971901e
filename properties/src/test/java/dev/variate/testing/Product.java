package dev.variate.testing;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;

/** The compiled classes of impl, for tests that must overlook none. */
public final class Product {
  public static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(
              Stream.of(
                      "internal",
                      "random",
                      "stats",
                      "distribution",
                      "rv",
                      "batch",
                      "init",
                      "compat")
                  .map(name -> "dev.variate." + name)
                  .toList());

  private Product() {}
}
