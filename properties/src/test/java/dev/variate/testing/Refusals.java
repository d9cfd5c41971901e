package dev.variate.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** The check that bad input is refused by name. */
public final class Refusals {
  private Refusals() {}

  /** Asserts that the call throws an IllegalArgumentException whose message holds the cause. */
  public static void assertRefusal(String cause, Executable call) {
    String message =
        String.valueOf(assertThrows(IllegalArgumentException.class, call).getMessage());
    assertTrue(message.contains(cause), message);
  }
}
