package dev.variate;

/** What a substream is for. Each purpose draws the same numbers whatever the others consume. */
public enum Purpose {
  /** Initial weights. */
  INIT(1),
  /** Dropout masks. */
  DROPOUT(2),
  /** The order of the data. */
  SHUFFLE(3),
  /** Sampling from a model. */
  SAMPLE(4),
  /** Mutation in a search. */
  MUTATION(5);

  private final int id;

  Purpose(int id) {
    this.id = id;
  }

  /** Returns the number that stands for this purpose in every language. */
  public int getId() {
    return id;
  }
}
