package dev.variate;

/** A source with another normal method. It forwards all that a generator does in its own way. */
record NormalView(UniformSource source, NormalSampler sampler) implements NormalSource {
  @Override
  public NormalSampler getNormalSampler() {
    return sampler;
  }

  @Override
  public double uniform() {
    return source.uniform();
  }

  @Override
  public int bits32() {
    return source.bits32();
  }

  @Override
  public long bits64() {
    return source.bits64();
  }

  @Override
  public int below(int n) {
    return source.below(n);
  }

  @Override
  public long below(long n) {
    return source.below(n);
  }

  @Override
  public void fillUniform(double[] out, int from, int to) {
    source.fillUniform(out, from, to);
  }

  @Override
  public void fillUniform(double low, double high, double[] out, int from, int to) {
    source.fillUniform(low, high, out, from, to);
  }

  @Override
  public void fillUniform(float[] out, int from, int to) {
    source.fillUniform(out, from, to);
  }

  @Override
  public void fillUniform(double low, double high, float[] out, int from, int to) {
    source.fillUniform(low, high, out, from, to);
  }

  @Override
  public void fillBelow(int n, int[] out, int from, int to) {
    source.fillBelow(n, out, from, to);
  }

  @Override
  public int[] permutation(int n) {
    return source.permutation(n);
  }

  @Override
  public void shuffle(int[] items) {
    source.shuffle(items);
  }
}
