package dev.variate.random;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.variate.Purpose;
import dev.variate.rv.RandomVariables;
import dev.variate.testing.Spec;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The vectors that the Python, Rust and Go ports publish. */
class Pcg32StreamTest {
  record Vectors(
      String seed,
      List<Long> words,
      long word1024,
      List<Double> uniforms,
      List<Double> normals,
      List<Integer> below10,
      List<Integer> shuffle,
      List<String> childSeeds,
      List<Long> sampleWords) {
    Pcg32 fresh() {
      return Pcg32.of(Long.parseUnsignedLong(seed));
    }
  }

  static Vectors[] vectors() {
    return Spec.read("vectors/pcg32.json", Vectors[].class);
  }

  static List<Long> words(Pcg32 rng, int n) {
    return Stream.generate(() -> Integer.toUnsignedLong(rng.bits32())).limit(n).toList();
  }

  @ParameterizedTest
  @MethodSource("vectors")
  void integersAndUniformsAreExact(Vectors v) {
    assertEquals(v.words(), words(v.fresh(), 4));
    assertEquals(v.word1024(), words(v.fresh(), 1024).get(1023));
    assertEquals(v.uniforms(), Stream.generate(v.fresh()::uniform).limit(4).toList());
    Pcg32 rng = v.fresh();
    assertEquals(v.below10(), Stream.generate(() -> rng.below(10)).limit(16).toList());
    assertEquals(v.shuffle(), v.fresh().shuffled(IntStream.range(0, 10).boxed().toList()));
    assertArrayEquals(v.shuffle().stream().mapToInt(i -> i).toArray(), v.fresh().permutation(10));
  }

  @ParameterizedTest
  @MethodSource("vectors")
  void normalsAreWithinFourUlp(Vectors v) {
    double[] filled = RandomVariables.normal(v.fresh(), 8);
    Pcg32 rng = v.fresh();
    for (int i = 0; i < filled.length; i++) {
      double published = v.normals().get(i);
      assertEquals(published, filled[i], 4 * Math.ulp(published));
      assertEquals(filled[i], rng.nextNormal());
    }
  }

  @ParameterizedTest
  @MethodSource("vectors")
  void substreamsHaveThePublishedSeeds(Vectors v) {
    assertEquals(v.sampleWords(), words(v.fresh().substream(Purpose.SAMPLE), 4));
    List<Purpose> purposes =
        List.of(Purpose.INIT, Purpose.DROPOUT, Purpose.SHUFFLE, Purpose.SAMPLE, Purpose.MUTATION);
    for (int i = 0; i < purposes.size(); i++) {
      Pcg32 child = Pcg32.of(Long.parseUnsignedLong(v.childSeeds().get(i)), i + 1);
      assertEquals(words(child, 4), words(v.fresh().substream(purposes.get(i)), 4));
    }
  }
}
