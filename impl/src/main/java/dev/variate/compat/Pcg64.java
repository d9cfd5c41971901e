package dev.variate.compat;

/** PCG XSL-RR 128/64 (O'Neill 2014): a congruential generator of 128 bits, held in halves. */
final class Pcg64 {
  private static final long MULTIPLIER_HIGH = 0x2360ED051FC65DA4L;
  private static final long MULTIPLIER_LOW = 0x4385DF649FCCF645L;

  private final long incrementHigh;
  private final long incrementLow;
  private long high;
  private long low;

  /** The increment must be odd. */
  Pcg64(long high, long low, long incrementHigh, long incrementLow) {
    this.high = high;
    this.low = low;
    this.incrementHigh = incrementHigh;
    this.incrementLow = incrementLow;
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
    long product = low * MULTIPLIER_LOW;
    long fromLow = low * MULTIPLIER_HIGH + Math.unsignedMultiplyHigh(low, MULTIPLIER_LOW);
    high = high * MULTIPLIER_LOW + (fromLow + incrementHigh + carry(product, incrementLow));
    low = product + incrementLow;
    return Long.rotateRight(high ^ low, (int) (high >>> 58));
  }

  long[] state() {
    return new long[] {high, low, incrementHigh, incrementLow};
  }

  /** Returns the carry of an unsigned sum, as the top bit of half that sum. */
  private static long carry(long term, long odd) {
    return (term - (term >>> 1) + (odd >>> 1)) >>> 63;
  }
}
