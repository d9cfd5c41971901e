package dev.variate.compat;

/**
 * PCG XSL-RR 128/64 (O'Neill 2014): a congruential generator of 128 bits, held in halves.
 *
 * <p>Java 17 has only a signed high product. So the low half is kept less 2^63, as a signed number,
 * and the multiplier times 2^63 is added back together with the increment.
 */
final class Pcg64 {
  private static final long MULTIPLIER_HIGH = 0x2360ED051FC65DA4L;
  private static final long MULTIPLIER_LOW = 0x4385DF649FCCF645L;
  private static final long OFFSET = 1L << 63;

  private final long incrementHigh;
  private final long incrementLow;
  private final long addendHigh;
  private final long addendLow;
  private long high;
  private long signedLow;

  /** The increment must be odd. */
  Pcg64(long high, long low, long incrementHigh, long incrementLow) {
    this.high = high;
    this.signedLow = low - OFFSET;
    this.incrementHigh = incrementHigh;
    this.incrementLow = incrementLow;
    addendHigh =
        incrementHigh
            + (MULTIPLIER_HIGH << 63 | MULTIPLIER_LOW >>> 1)
            + carry(OFFSET, incrementLow);
    addendLow = incrementLow + OFFSET;
  }

  /** Seeds as NumPy does: two words of seed and two of sequence, the high ones first. */
  static Pcg64 seeded(long[] words) {
    long high = words[2] << 1 | words[3] >>> 63;
    long low = words[3] << 1 | 1;
    Pcg64 engine = new Pcg64(words[0] + high + carry(words[1], low), words[1] + low, high, low);
    engine.next();
    return engine;
  }

  long next() {
    long product = signedLow * MULTIPLIER_LOW;
    long fromLow = signedLow * MULTIPLIER_HIGH + Math.multiplyHigh(signedLow, MULTIPLIER_LOW);
    high = high * MULTIPLIER_LOW + (fromLow + addendHigh + carry(product, addendLow));
    signedLow = product + incrementLow;
    return Long.rotateRight(high ^ signedLow ^ OFFSET, (int) (high >>> 58));
  }

  long[] state() {
    return new long[] {high, signedLow + OFFSET, incrementHigh, incrementLow};
  }

  /** Returns the carry of an unsigned sum, as the top bit of half that sum. */
  private static long carry(long term, long odd) {
    return (term - (term >>> 1) + (odd >>> 1)) >>> 63;
  }
}
