package example;

import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;

/** The geometric mean of the positive values, or NULL when there are none. */
@SuppressWarnings("deprecation")
public class GeometricMean extends UDAF {
  public static class Partial {
    double sumOfLogs;
    long count;
  }

  public static class Evaluator implements UDAFEvaluator {
    private Partial partial = new Partial();

    @Override
    public void init() {
      partial = new Partial();
    }

    public boolean iterate(Double value) {
      if (value != null && value > 0) {
        partial.sumOfLogs += Math.log(value);
        partial.count++;
      }
      return true;
    }

    public Partial terminatePartial() {
      return partial;
    }

    public boolean merge(Partial other) {
      if (other != null) {
        partial.sumOfLogs += other.sumOfLogs;
        partial.count += other.count;
      }
      return true;
    }

    public Double terminate() {
      return partial.count == 0 ? null : Math.exp(partial.sumOfLogs / partial.count);
    }
  }
}
