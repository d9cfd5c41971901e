package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.variate.Generator;
import dev.variate.Purpose;
import dev.variate.properties.Laws;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 200)
class SavedStateTest {
  /** A generator after some calls: true for a normal, which may leave a spare, false for a word. */
  record Point(Generators kind, long seed, List<Boolean> calls) {
    Generator reach() {
      Generator rng = kind.of(seed).substream(3);
      for (boolean normal : calls) {
        var _ = normal ? rng.nextNormal() : rng.bits32();
      }
      return rng;
    }
  }

  @Provide
  Arbitrary<Point> points() {
    return Combinators.combine(
            Arbitraries.of(Generators.class),
            Arbitraries.longs(),
            Arbitraries.of(false, true).list().ofMaxSize(9))
        .as(Point::new);
  }

  @Property(seed = Laws.SEED)
  void restoringContinuesTheStream(@ForAll("points") Point point) {
    String text = point.reach().saveState();
    assertEquals(1, text.lines().count());
    String retyped = "\t " + text.toUpperCase(Locale.ROOT).replace(" ", " \r\n ") + " \r\n";
    for (String form : List.of(text, retyped, text.replace(' ', '\u00a0') + '\u00a0')) {
      Generator restored = point.kind().of(7);
      restored.nextNormal();
      restored.restoreState(form);
      assertSameFuture(point.reach(), restored);
    }
  }

  @Property(seed = Laws.SEED)
  void copiesContinueTheStreamOnTheirOwn(@ForAll("points") Point point)
      throws IOException, ClassNotFoundException {
    Generator original = point.reach();
    assertSameFuture(point.reach(), original.copy());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(original);
    }
    assertSameFuture(
        original,
        (Generator)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
  }

  @Property(seed = Laws.SEED, tries = 2000)
  void mutatedTextRestoresTheSameStateOrNothing(
      @ForAll("points") Point point,
      @ForAll @IntRange(max = 200) int at,
      @ForAll @IntRange(max = 3) int cut,
      @ForAll("insertions") String insertion) {
    String text = point.reach().saveState();
    int from = at % (text.length() + 1);
    String mutated =
        text.substring(0, from) + insertion + text.substring(Math.min(from + cut, text.length()));
    Generator rng = point.kind().of(7);
    try {
      rng.restoreState(mutated);
      assertSameFuture(point.reach(), rng);
    } catch (IllegalArgumentException refusal) {
      assertTrue(refusal.getMessage().contains("the saved state"), refusal::getMessage);
      assertSameFuture(point.kind().of(7), rng);
    }
  }

  @Provide
  Arbitrary<String> insertions() {
    return Arbitraries.oneOf(
        Arbitraries.strings().withChars("0123456789abcdefA- \n").ofMaxLength(2),
        Arbitraries.strings().ofMaxLength(3));
  }

  @Property(seed = Laws.SEED)
  void arbitraryTextIsRefused(@ForAll Generators kind, @ForAll String text) {
    assertRefused(kind, text, "must begin with variate-1");
    assertRefused(kind, "variate-1 " + text, "damaged or truncated");
  }

  @Property(seed = Laws.SEED)
  void everyTruncationIsRefused(@ForAll Generators kind) {
    String text = kind.of(1).saveState();
    for (int length = "variate-1".length(); length < text.length(); length++) {
      assertRefused(kind, text.substring(0, length), "damaged or truncated");
    }
  }

  @Example
  void wellFormedTextOfAnotherKindOrAnImpossibleStateIsRefused() {
    assertRefused(Generators.PCG32, Sfc64.of(1).saveState(), "another generator, sfc64");
    assertRefused(Generators.PCG32, Pcg32.of(1).saveState().replace("-1", "-2"), "format");
    assertRefused(Generators.PCG32, SavedState.write("Pcg32", new long[4]), "5 hexadecimal words");
    assertRefused(Generators.PCG32, SavedState.write("Pcg32", new long[5]), "odd increment");
    long infinity = Double.doubleToLongBits(Double.POSITIVE_INFINITY);
    assertRefused(
        Generators.PCG32,
        SavedState.write("Pcg32", new long[] {0, 0, infinity, 0, 1}),
        "infinite spare");
  }

  private static void assertRefused(Generators kind, String text, String cause) {
    Generator rng = kind.of(7);
    Exception refusal = assertThrows(IllegalArgumentException.class, () -> rng.restoreState(text));
    assertTrue(refusal.getMessage().contains(cause), refusal::getMessage);
    assertSameFuture(kind.of(7), rng);
  }

  private static void assertSameFuture(Generator expected, Generator actual) {
    assertEquals(
        expected.substream(Purpose.INIT).bits64(), actual.substream(Purpose.INIT).bits64());
    for (int i = 0; i < 3; i++) {
      assertEquals(expected.nextNormal(), actual.nextNormal());
      assertEquals(expected.bits32(), actual.bits32());
    }
  }
}
