package io.tenon.cluster.libjar;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.EnumSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/**
 * HDFS with a {@link Fault} for the first attempt of a job's first map task and first reduce task.
 * It is set as {@code fs.hdfs.impl}, and behaves like HDFS in every other process.
 */
public final class FaultyHdfs extends DistributedFileSystem {
  public static final String MAP_FAULT = "faults.map";
  public static final String REDUCE_FAULT = "faults.reduce";

  /** A local folder. A fault leaves a file there, named after its attempt, when it strikes. */
  public static final String STRUCK_FOLDER = "faults.struck";

  /** The process dies, as if killed, when it is about to rename something to this name. */
  public static final String DIES_BEFORE = "faults.dies.before";

  private static final Pattern VICTIM = Pattern.compile("attempt_\\d+_\\d+_([mr])_000000_0\\b");
  private static final int BYTES_READ_FIRST = 20_000;
  private static final int BYTES_WRITTEN_FIRST = 2_000;

  private Fault fault = Fault.NONE;
  private String attempt = "";

  @Override
  public void initialize(URI uri, Configuration conf) throws IOException {
    super.initialize(uri, conf);
    // A task's JVM has its attempt among its arguments before the configuration does.
    Matcher victim = VICTIM.matcher(System.getProperty("sun.java.command"));
    if (victim.find()) {
      attempt = victim.group();
      fault = conf.getEnum(victim.group(1).equals("m") ? MAP_FAULT : REDUCE_FAULT, Fault.NONE);
    }
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    FSDataInputStream in = super.open(path, bufferSize);
    return fault == Fault.READ_FAILS || fault == Fault.READ_STALLS
        ? new FSDataInputStream(new FaultyInput(in))
        : in;
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      EnumSet<CreateFlag> flags,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress,
      Options.ChecksumOpt checksums)
      throws IOException {
    FSDataOutputStream out =
        super.create(
            path, permission, flags, bufferSize, replication, blockSize, progress, checksums);
    return fault == Fault.WRITE_FAILS || fault == Fault.WRITE_STALLS
        ? new FSDataOutputStream(new FaultyOutput(out), null)
        : out;
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (to.getName().equals(getConf().get(DIES_BEFORE))) {
      Runtime.getRuntime().halt(137);
    }
    return super.rename(from, to);
  }

  private IOException strike() throws IOException {
    Files.writeString(Paths.get(getConf().get(STRUCK_FOLDER), attempt), fault.name());
    if (fault == Fault.READ_STALLS || fault == Fault.WRITE_STALLS) {
      try {
        Thread.sleep(Long.MAX_VALUE);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return new InterruptedIOException();
      }
    }
    return new IOException("Injected fault: " + fault);
  }

  private final class FaultyInput extends FSInputStream {
    private final FSDataInputStream in;
    private int bytesLeft = BYTES_READ_FIRST;

    FaultyInput(FSDataInputStream in) {
      this.in = in;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (bytesLeft == 0) {
        throw strike();
      }
      int count = in.read(bytes, offset, Math.min(length, bytesLeft));
      bytesLeft -= Math.max(count, 0);
      return count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public void seek(long position) throws IOException {
      in.seek(position);
    }

    @Override
    public long getPos() throws IOException {
      return in.getPos();
    }

    @Override
    public boolean seekToNewSource(long position) throws IOException {
      return in.seekToNewSource(position);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  private final class FaultyOutput extends OutputStream {
    private final FSDataOutputStream out;

    FaultyOutput(FSDataOutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
      if (out.getPos() == BYTES_WRITTEN_FIRST) {
        // The torn file must really be in HDFS, where a careless commit would find it.
        out.close();
        throw strike();
      }
      out.write(b);
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }
}
