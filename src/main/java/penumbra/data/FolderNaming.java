package penumbra.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells who each image of a folder shows, from its path within the folder. */
public final class FolderNaming {
  private static final Pattern YALE =
      Pattern.compile("(subject\\d+)(?:[._].*)?|(yaleB\\d+)_P\\d\\d.*");
  private static final Pattern LFW = Pattern.compile("(.+)_\\d{4}");

  /** Cameras and video tools number their files as LFW does. */
  private static final Pattern NOT_A_NAME =
      Pattern.compile(
          "(?i)_?(img|image|dsc[a-z]?|dji|pxl|mg|pic|picture|photo|frame|scan|cam|camera|capture|face"
              + "|crop|probe|query|test|unknown|screenshot)([\\d_ -].*)?");

  private final @Nullable NamePattern pattern;
  private final boolean wrapped;

  /** The pattern is one for all of a run's sources, so it holds only where it matches something. */
  public FolderNaming(List<String> paths, @Nullable NamePattern pattern) {
    this.pattern =
        pattern != null && paths.stream().anyMatch(path -> !pattern.cells(path).isEmpty())
            ? pattern
            : null;
    wrapped = isWrapped(paths);
  }

  /** For {@link Listing#labelling}. */
  public String labelling() {
    return pattern == null ? "from the names of folders and files" : "from --name-pattern";
  }

  /** The cells that a list would have for this image. */
  public Map<String, String> cells(String path) {
    Map<String, String> cells = pattern == null ? new HashMap<>() : pattern.cells(path);
    if (pattern == null && !wrapped) {
      int slash = path.indexOf('/');
      cells.put(
          Columns.SUBJECT, slash < 0 ? subjectOf(FileNames.stem(path)) : path.substring(0, slash));
    }
    return cells;
  }

  private static String subjectOf(String stem) {
    Matcher yale = YALE.matcher(stem);
    if (yale.matches()) {
      return yale.group(yale.group(1) == null ? 2 : 1);
    }
    Matcher lfw = LFW.matcher(stem);
    return lfw.matches() && !NOT_A_NAME.matcher(lfw.group(1)).matches() ? lfw.group(1) : "";
  }

  /**
   * One subfolder that holds only further folders may be a person's sessions, or an unpacked
   * archive of many people. A wrong guess would enrol everybody as one, so none is made.
   */
  private static boolean isWrapped(List<String> paths) {
    if (paths.isEmpty()) {
      return false;
    }
    String top = paths.get(0).substring(0, paths.get(0).indexOf('/') + 1);
    return !top.isEmpty()
        && paths.stream()
            .allMatch(path -> path.startsWith(top) && path.indexOf('/', top.length()) > 0)
        && paths.stream().map(path -> path.substring(0, path.lastIndexOf('/'))).distinct().count()
            > 1;
  }
}
