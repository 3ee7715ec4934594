import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.jdo.PersistenceManager;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.PersistenceManagerProvider;
import org.apache.hive.service.cli.CLIService;
import org.apache.hive.service.cli.thrift.ThriftBinaryCLIService;
import org.slf4j.LoggerFactory;

/** HiveServer2's session and Thrift services, without its web pages, ZooKeeper or LLAP. */
public class LocalHive {
  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> LoggerFactory.getLogger(LocalHive.class).error(thread.getName(), error));
    HiveConf conf = new HiveConf();
    createCatalogTables(conf);
    CLIService sessions = new CLIService(null, true);
    sessions.init(conf);
    sessions.start();
    ThriftBinaryCLIService thrift = new ThriftBinaryCLIService(sessions);
    thrift.init(conf);
    thrift.start();

    // Input closes when the launcher ends, however it ends.
    System.in.readAllBytes();
    Runtime.getRuntime().halt(0);
  }

  /** The jars hold no schema script, and tables made on first use come too late for the metastore's direct SQL. */
  private static void createCatalogTables(HiveConf conf) throws Exception {
    PersistenceManagerProvider.updatePmfProperties(conf);
    String mapping = new String(LocalHive.class.getResourceAsStream("/package.jdo").readAllBytes());
    Matcher classes = Pattern.compile("<class name=\"(\\w+)\"(?![^>]*embedded-only=\"true)").matcher(mapping);
    try (PersistenceManager manager = PersistenceManagerProvider.getPersistenceManager()) {
      while (classes.find()) {
        manager.getExtent(Class.forName("org.apache.hadoop.hive.metastore.model." + classes.group(1)));
      }
    }
  }
}
