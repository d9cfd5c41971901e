package dev.variate.random;

import dev.variate.Generator;
import dev.variate.Purpose;
import dev.variate.internal.BoxMuller;
import dev.variate.internal.Checks;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Gives a generator its substreams, copies, saved state and serialized form.
 *
 * <p>A stream is named by a seed and a sequence number, from which its substreams are derived. The
 * serialized form is the saved state, so a subclass keeps its state in transient fields that {@link
 * #restore} assigns.
 *
 * @param <G> the generator's own type
 */
public abstract class AbstractGenerator<G extends AbstractGenerator<G>> implements Generator {
  /** The sequence number of a generator made from a seed alone. */
  protected static final long ROOT_SEQUENCE = 54;

  private static final long serialVersionUID = 1;

  /** The ids below this are kept for purposes. */
  private static final long FIRST_INDEX_ID = 256;

  /** The seed, the sequence number and the spare come before a subclass's words. */
  private static final int HEADER_WORDS = 3;

  transient long seed;
  transient long sequence;
  transient double spare = Double.NaN;

  /** Creates the base of the stream with this seed and sequence number. */
  protected AbstractGenerator(long seed, long sequence) {
    this.seed = seed;
    this.sequence = sequence;
  }

  /** Returns the one word that tells this kind of generator's saved states from all others. */
  protected abstract String name();

  /** Returns a new generator of this kind, at the start of the given stream. */
  protected abstract G create(long seed, long sequence);

  /** Returns how many words {@link #state} has. It must not depend on any field. */
  protected abstract int stateLength();

  /** Returns the words that decide all later draws, in a new array. */
  protected abstract long[] state();

  /**
   * Takes on {@link #stateLength} words, or throws {@link IllegalArgumentException} before changing
   * anything if they are no state of this generator.
   */
  protected abstract void restore(long[] state);

  @Override
  public G substream(Purpose purpose) {
    return child(purpose.getId());
  }

  @Override
  public G substream(long index) {
    if (index < 0) {
      throw Checks.refusal("substream: index", "not be negative", index);
    }
    return child(index + FIRST_INDEX_ID);
  }

  @Override
  public G substream(int index) {
    return substream((long) index);
  }

  @Override
  public G split() {
    return create(bits64(), bits64());
  }

  @Override
  public G copy() {
    G copy = create(seed, sequence);
    copy.restore(state());
    copy.keepSpare(spare);
    return copy;
  }

  /** Returns the cosine half of a Box-Muller pair, and on the next call its sine half. */
  @Override
  public double nextNormal() {
    double kept = takeSpare();
    if (!Double.isNaN(kept)) {
      return kept;
    }
    double radius = BoxMuller.radius(uniform());
    double angle = BoxMuller.angle(uniform());
    keepSpare(BoxMuller.sineHalf(radius, angle));
    return BoxMuller.cosineHalf(radius, angle);
  }

  /** Removes and returns the normal kept from a pair, or NaN if there is none. */
  protected final double takeSpare() {
    double kept = spare;
    spare = Double.NaN;
    return kept;
  }

  /** Keeps a normal, as part of the state, until {@link #takeSpare}. NaN keeps none. */
  protected final void keepSpare(double normal) {
    spare = normal;
  }

  @Override
  public final String saveState() {
    LongStream header = LongStream.of(seed, sequence, Double.doubleToLongBits(spare));
    return SavedState.write(name(), LongStream.concat(header, LongStream.of(state())).toArray());
  }

  @Override
  public final void restoreState(String text) {
    long[] words = SavedState.read(name(), HEADER_WORDS + stateLength(), text);
    double savedSpare = Double.longBitsToDouble(words[2]);
    if (Double.isInfinite(savedSpare)) {
      throw SavedState.refusal(name(), "holds an infinite spare normal");
    }
    restore(Arrays.copyOfRange(words, HEADER_WORDS, words.length));
    seed = words[0];
    sequence = words[1];
    spare = savedSpare;
  }

  @Override
  public String toString() {
    return name() + "(seed=" + seed + ", sequence=" + sequence + ")";
  }

  /** The sequence is hashed in, or parents that differ in it alone would share their children. */
  private G child(long id) {
    return create(SplitMix.output(seed ^ SplitMix.mix(sequence - ROOT_SEQUENCE), id), id);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeUTF(saveState());
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    restoreState(in.readUTF());
  }

  @SuppressWarnings("UnusedMethod") // serialization calls it
  private void readObjectNoData() throws InvalidObjectException {
    throw new InvalidObjectException("the serialized generator holds no state");
  }
}
