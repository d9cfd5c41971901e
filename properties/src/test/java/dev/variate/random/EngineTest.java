package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.variate.Purpose;
import dev.variate.UniformSource;
import dev.variate.internal.Words;
import dev.variate.properties.Laws;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Each generator's words, against its authors' vectors and Commons RNG. */
@PropertyDefaults(tries = 100)
class EngineTest {
  @Example
  void pcg32GivesTheWordsOfItsReferenceDemo() {
    int[] published = {0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e};
    assertArrayEquals(published, words(Pcg32.of(42)::bits32, 6));
  }

  @Property(seed = Laws.SEED)
  void pcg32AgreesWithCommons(@ForAll long seed, @ForAll long seq) {
    UniformRandomProvider commons = RandomSource.PCG_XSH_RR_32.create(new long[] {seed, seq});
    Pcg32 ours = Pcg32.of(seed, seq);
    assertArrayEquals(words(commons::nextInt, 50), words(ours::bits32, 50));
    assertEquals(commons.nextLong(), ours.bits64());
  }

  @Property(seed = Laws.SEED)
  void sfc64AgreesWithCommons(@ForAll long seed) {
    long a = new SplittableRandom(seed).nextLong();
    long b = new SplittableRandom(a + 54).nextLong();
    long c = new SplittableRandom(b).nextLong();
    UniformRandomProvider commons = RandomSource.SFC_64.create(new long[] {a, b, c});
    Sfc64 ours = Sfc64.of(seed);
    words(ours::bits32, 6); // Commons discards 18 words, and we discard 12
    for (int i = 0; i < 50; i++) {
      assertEquals(commons.nextLong(), ours.bits64());
      assertEquals(commons.nextDouble(), ours.uniform());
    }
  }

  @Example
  void philoxGivesTheKnownAnswerOfRandom123() {
    assertArrayEquals(
        new int[] {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}, words(Philox.of(0)::bits32, 4));
  }

  @Property(seed = Laws.SEED)
  void philoxAgreesWithCommonsAtAnyPosition(@ForAll long key, @ForAll long anywhere) {
    long block = anywhere >>> 3;
    UniformRandomProvider commons =
        RandomSource.PHILOX_4X32.create(
            new int[] {(int) key, (int) (key >>> 32), (int) block, (int) (block >>> 32), 0, 0});
    Philox ours = Philox.of(key);
    ours.setPosition(4 * (block + 1)); // Commons counts before it hashes
    for (int i = 0; i < 20; i++) {
      assertEquals(commons.nextInt(), ours.bits32());
      assertEquals(Words.join(commons.nextInt(), commons.nextInt()), ours.bits64());
    }
    assertEquals(4 * (block + 1) + 60, ours.getPosition());
  }

  @Property(seed = Laws.SEED)
  void advancingEqualsDrawingAndDropsTheSpare(
      @ForAll long seed, @ForAll @IntRange(max = 3000) int n) {
    Pcg32 pcg = Pcg32.of(seed);
    Philox philox = Philox.of(seed);
    pcg.nextNormal();
    philox.nextNormal();
    pcg.advance(n);
    philox.advance(n);
    assertEquals(normalAfter(Pcg32.of(seed), 4 + n), pcg.nextNormal());
    assertEquals(normalAfter(Philox.of(seed), 4 + n), philox.nextNormal());
  }

  @Property(seed = Laws.SEED)
  void hugeAdvancesAddUpAndCanBeUndone(@ForAll long seed, @ForAll long a, @ForAll long b) {
    Pcg32 rng = Pcg32.of(seed);
    rng.advance(a);
    rng.advance(b);
    rng.advance(-(a + b));
    assertEquals(Pcg32.of(seed).bits64(), rng.bits64());
  }

  @Property(seed = Laws.SEED)
  void pcg32FloatsAreTheTopOfAWord(@ForAll long seed) {
    float[] out = new float[3];
    Pcg32.of(seed).fillUniform(out);
    assertEquals(words(Pcg32.of(seed)::bits32, 3)[2] >>> 8, out[2] * 0x1p24);
  }

  @Example
  void ranksGetTheirOwnSubstreams() {
    assertNotEquals(
        Pcg32.of(42, 0).substream(Purpose.DROPOUT).bits64(),
        Pcg32.of(42, 1).substream(Purpose.DROPOUT).bits64());
  }

  private static double normalAfter(UniformSource rng, int skipped) {
    words(rng::bits32, skipped);
    return NormalSamplers.boxMuller().sample(rng);
  }

  private static int[] words(IntSupplier source, int n) {
    return IntStream.generate(source).limit(n).toArray();
  }
}
