package dev.variate.examples;

import dev.variate.Generator;
import dev.variate.distribution.Gamma;
import dev.variate.random.Pcg32;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Metropolis chain that is saved to a file, and resumes as if it had never stopped. */
public final class Checkpoint {
  private static final Gamma TARGET = Gamma.ofShapeRate(3, 2);

  private final Generator rng = Pcg32.of(7);
  private double position = 1;

  Checkpoint() {}

  /** Prints where an unbroken run and a resumed one end. */
  public static void main(String[] args) throws IOException {
    Path file = Files.createTempFile("chain", ".txt");
    new Checkpoint().run(501).save(file);
    System.out.print(Files.readString(file));
    System.out.println("resumed:  " + load(file).run(499).getPosition());
    System.out.println("unbroken: " + new Checkpoint().run(1000).getPosition());
    Files.delete(file);
  }

  static Checkpoint load(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    Checkpoint chain = new Checkpoint();
    chain.position = Double.parseDouble(lines.get(0));
    chain.rng.restoreState(lines.get(1));
    return chain;
  }

  /** After an odd number of steps the generator holds a spare normal, which is saved too. */
  void save(Path file) throws IOException {
    Files.write(file, List.of(Double.toString(position), rng.saveState()));
  }

  Checkpoint run(int steps) {
    for (int i = 0; i < steps; i++) {
      double proposal = position + rng.nextNormal();
      if (Math.log(rng.uniform()) < TARGET.logProb(proposal) - TARGET.logProb(position)) {
        position = proposal;
      }
    }
    return this;
  }

  double getPosition() {
    return position;
  }
}
