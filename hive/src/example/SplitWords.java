package example;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;

/** One row for each run of letters and digits, in lower case. */
public class SplitWords extends GenericUDTF {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private transient StringObjectInspector input;

  @Override
  @SuppressWarnings("deprecation")
  public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1 || !(arguments[0] instanceof StringObjectInspector string)) {
      throw new UDFArgumentException("SplitWords takes one string");
    }
    input = string;
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        List.of("word"), List.of(PrimitiveObjectInspectorFactory.javaStringObjectInspector));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    String text = input.getPrimitiveJavaObject(arguments[0]);
    if (text == null) return;
    Matcher words = WORD.matcher(text.toLowerCase(Locale.ROOT));
    while (words.find()) forward(new Object[] {words.group()});
  }

  @Override
  public void close() {}
}
