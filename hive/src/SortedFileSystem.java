import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Lists files by name, as HDFS does. Otherwise the order of rows would depend on the disk. */
public class SortedFileSystem extends LocalFileSystem {
  public SortedFileSystem() {
    super(
        new RawLocalFileSystem() {
          @Override
          public FileStatus[] listStatus(Path folder) throws IOException {
            FileStatus[] files = super.listStatus(folder);
            Arrays.sort(files);
            return files;
          }
        });
  }
}
