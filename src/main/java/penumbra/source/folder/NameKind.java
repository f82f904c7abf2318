package penumbra.source.folder;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the name of a folder or file says that it holds. Most names say nothing, as people's do. */
enum NameKind {
  /** A part of a data set, such as train. One id means one person in all parts. */
  SPLIT(
      "train training test testing",
      "val valid validation dev devel eval evaluation holdout gallery probe probes query queries"
          + " enrol enroll enrolment enrollment reference fold split known enrolled trn tst"),
  /** Pictures of anybody. */
  PICTURES(
      "img imgs image images photo photos picture pictures pic pics faces dataset datasets dcim"
          + " screenshot screenshots snapshot frame frames thumbnails cropped aligned jpg jpeg png"
          + " untitled whatsapp employees students visitors portraits headshots mugshots foto"
          + " fotos bilder imagenes immagini",
      "data db database raw crop crops original originals resized processed thumbs thumb archive"
          + " export files folder new download downloads people persons subjects identities"
          + " users members scans"
          + " scan samples all misc other others output input pgm dsc dscf dscn dji pxl mg mvimg"
          + " gopr pict capture selfie shot screen copy unsorted unlabelled unlabeled my"),
  /** Some of the people, who may be numbered anew in each. */
  GROUP(
      "",
      "male males female females men women set subset group batch part team site dept department"
          + " shard chunk disk dvd cd real fake"),
  /** A camera, a session or a way of posing. */
  OCCASION(
      "camera webcam cctv session entrance lobby",
      "cam channel ch door gate exit video vid clip seq sequence track take visit"
          + " day week night morning evening monday tuesday wednesday thursday friday saturday"
          + " sunday indoor outdoor front frontal side profile left right up down light dark"
          + " bright lit normal neutral smile smiling happy sad glasses mask masked unmasked"
          + " holiday vacation work home office party beach wedding birthday passport old rgb ir"
          + " nir vis thermal color colour gray grey"),
  DATE("", ""),
  /** A word for anybody. It names a person only together with a number, as in employee_1040. */
  ROLE(
      "employee student visitor customer patient subject person stranger impostor unknown badge staff",
      "emp user member guest client id face sample identity participant candidate suspect"
          + " worker contractor intern teacher pupil resident"),
  OTHER("", "");

  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}++|\\p{L}+?(?=\\p{Lu}\\p{Ll}|\\P{L}|$)");
  private static final Pattern DAY =
      Pattern.compile(
          "(?:199|20[0-3])\\d(?:[-_. ]?(?:0[1-9]|1[0-2])[-_. ]?(?:0[1-9]|[12]\\d|3[01])(?:[-_ T].*)?"
              + "|[-_. ](?:0[1-9]|1[0-2]))?|\\d\\d?[-_.]\\d\\d?[-_.](?:19|20)\\d\\d");
  private static final Pattern FULL_NAME =
      Pattern.compile(
          "\\p{Lu}[\\p{L}\\p{M}'’.-]*+(?:,?[ _](?:\\p{Ll}{1,3}[ _]){0,2}"
              + "(?:\\p{Ll}{1,2}['’-])?\\p{Lu}[\\p{L}\\p{M}'’.-]*+){1,6}");
  private static final Pattern ALSO_A_NAME =
      Pattern.compile(
          "Test|(?i)(?:val|dev|cam|nir|vid|day|new|dark|light|bright|gr[ae]y|beach|happy|\\p{L}+day)"
              + "(?:[ _](?:day|gr[ae]y|bright|beach))?|(?-i)\\p{Lu}\\p{Ll}+[ _](?:Frame|Train)");
  private static final Map<String, NameKind> ANYWHERE = new HashMap<>();
  private static final Map<String, NameKind> ALONE = new HashMap<>();

  static {
    for (NameKind kind : values()) {
      List.of(kind.anywhere.split(" ", -1)).forEach(word -> ANYWHERE.put(word, kind));
      List.of(kind.alone.split(" ", -1)).forEach(word -> ALONE.put(word, kind));
    }
    ALONE.putAll(ANYWHERE);
    // Words that are often run together, as in trainset and myphotos.
    for (String first : "train training test testing val face my".split(" ", -1)) {
      for (String second : "set data db images imgs photos pics faces".split(" ", -1)) {
        ANYWHERE.put(first + second, ALONE.get(first) == SPLIT ? SPLIT : PICTURES);
      }
    }
    ALONE.putAll(ANYWHERE);
  }

  /** Words that are in nobody's name, and so tell wherever they stand. */
  private final String anywhere;

  /** Words that tell only among their like, since Val Kilmer and Doris Day are people. */
  private final String alone;

  NameKind(String anywhere, String alone) {
    this.anywhere = anywhere;
    this.alone = alone;
  }

  static NameKind of(String name) {
    if (DAY.matcher(name).matches()) {
      return DATE;
    }
    List<String> words = words(name).stream().filter(word -> word.length() > 1).toList();
    Map<String, NameKind> telling = ALONE.keySet().containsAll(words) ? ALONE : ANYWHERE;
    List<NameKind> kinds =
        words.stream().map(telling::get).filter(Objects::nonNull).sorted().toList();
    if (kinds.isEmpty()) {
      return OTHER;
    }
    // test_user_1 is one person, while face_images are many.
    boolean numbered = name.chars().anyMatch(Character::isDigit);
    return numbered && kinds.contains(ROLE) && !kinds.contains(PICTURES) ? ROLE : kinds.get(0);
  }

  /** Such as Ann Lee, Ann_Lee or Lee, Ann. */
  static boolean isFullName(String name) {
    return FULL_NAME.matcher(name).matches() && of(name) == OTHER;
  }

  /** Whether a name of some kind is a person's all the same, if those beside it are. */
  static boolean isAlsoAName(String name) {
    return ALSO_A_NAME.matcher(name).matches();
  }

  /** Whether it is so even with none beside it. */
  static boolean isFirstName(String name) {
    return name.matches("Val|Dev|Cam|Nir");
  }

  /** Whether a word would say that a picture is of some kind, as in ann_smiling. */
  static boolean isCommonWord(String word) {
    return ALONE.containsKey(word);
  }

  /** In lower case, parted at anything but a letter and where a capital starts a word. */
  static List<String> words(String name) {
    return WORD.matcher(name)
        .results()
        .map(MatchResult::group)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  boolean mayBeAPerson() {
    return this == ROLE || this == OTHER;
  }
}
