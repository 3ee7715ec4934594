package example;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Formats a yyyy-MM-dd date with a Java pattern. Anything that is not such a date gives NULL. */
@SuppressWarnings("deprecation")
public class ToChar extends UDF {
  public String evaluate(String date, String pattern) {
    if (date == null || pattern == null) return null;
    try {
      return LocalDate.parse(date).atStartOfDay().format(DateTimeFormatter.ofPattern(pattern, Locale.US));
    } catch (DateTimeParseException notADate) {
      return null;
    }
  }
}
