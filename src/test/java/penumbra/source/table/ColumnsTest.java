package penumbra.source.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.error.UsageException;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.image.Size;
import penumbra.source.IdMatching;
import penumbra.source.Label;
import penumbra.source.Listing;
import penumbra.source.ReadOptions;
import penumbra.source.Sample;
import penumbra.source.SourceFixture;
import penumbra.source.Sources;

class ColumnsTest extends SourceFixture {
  private static final Eyes EYES = new Eyes(20, 50, 60, 52);
  private static final Box BOX = new Box(10, 20, 100, 140);

  private List<Sample> list(String text) throws Exception {
    return sources.list(write("list.csv", text)).samples();
  }

  private List<Sample> list(String text, String columns, Charset encoding) throws Exception {
    ReadOptions options =
        new ReadOptions(
            null, null, null, ColumnMapping.parse(columns), IdMatching.CHECKED, encoding);
    return new Sources(STORAGE, options).list(write("list.csv", text.getBytes(encoding))).samples();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reye_x,reye_y,leye_x,leye_y",
        "lefteye_x,lefteye_y,righteye_x,righteye_y",
        "Right Eye X,Right Eye Y,Left Eye X,Left Eye Y",
        "left_eye_center_x,left_eye_center_y,right_eye_center_x,right_eye_center_y",
        "eyeLeft.x,eyeLeft.y,eyeRight.x,eyeRight.y",
        "x_re,y_re,x_le,y_le",
        "le_x,le_y,re_x,re_y",
        "left_eye_0,left_eye_1,right_eye_0,right_eye_1",
        "left_eye_col,left_eye_row,right_eye_col,right_eye_row",
        "gt_leye_x_coord,gt_leye_y_coord,gt_reye_x_coord,gt_reye_y_coord",
        "eye1_x,eye1_y,eye2_x,eye2_y",
        "x_left_eye,y_left_eye,x_right_eye,y_right_eye",
        "faceLandmarks.pupilLeft.x,faceLandmarks.pupilLeft.y,faceLandmarks.pupilRight.x,faceLandmarks.pupilRight.y"
      })
  void thePositionsTellLeftFromRightHoweverTheColumnsAreNamed(String header) throws Exception {
    for (String row : List.of("20,50,60,52", "60,52,20,50")) {
      Sample sample = list("path," + header + "\na.png," + row).get(0);
      assertThat(sample.position()).isEqualTo(EYES);
      assertThat(sample.label().ownKeys()).isEmpty();
    }
  }

  @Test
  void anEyeMayBeOneCellThatHoldsAPoint() throws Exception {
    assertThat(list("path;left_eye;right_eye\na.png;(20, 50);[60.0 52.]\nb.png;open;shut"))
        .extracting(Sample::position)
        .containsExactly(EYES, null);
  }

  @Test
  void aPointMayBeAsNumPyPrintsIt() throws Exception {
    assertThat(
            list("path;left_eye;right_eye\na.png;(np.int64(20), np.int64(50));[6.0e+01 5.2e+01]"))
        .extracting(Sample::position)
        .containsExactly(EYES);
  }

  @Test
  void aBoxInOneCellIsReadOnceItsFormIsKnown() throws Exception {
    String sized = "path;bbox\na.png;[10, 20, 100, 140]\nb.png;[]";
    assertThatThrownBy(() -> list(sized)).hasMessageContainingAll("xywh=bbox", "xyxy=bbox", "x=.");
    assertThat(list(sized, "xywh=bbox", StandardCharsets.UTF_8))
        .extracting(Sample::position)
        .containsExactly(BOX, null);
    assertThat(list("path;xyxy\na.png;10 20 110 160").get(0).position()).isEqualTo(BOX);
    assertThat(list(sized, "x=", StandardCharsets.UTF_8).get(0).label().ownKeys())
        .containsExactly("bbox");
  }

  @Test
  void columnsThatOnlySoundLikeABoxOrAPathStayMetadata() throws Exception {
    Sample sample = list("key,path,width,height,x,box\nk,a.png,640,480,3,B12").get(0);
    assertThat(sample.position()).isNull();
    assertThat(sample.label().ownKeys()).containsExactly("box", "height", "key", "width", "x");
    assertThatThrownBy(() -> list("path,x,y,width,height\na.png,3,4,0.5,1.8"))
        .hasMessageContaining("--columns x=");
  }

  @Test
  void ourOwnNamesCanDescribeAPhotoThatIsUpsideDown() throws Exception {
    assertThat(list("path,reye_x,reye_y,leye_x,leye_y\na.png,20,50,60,52\nb.png,60,52,20,50"))
        .extracting(Sample::position)
        .containsExactly(EYES, new Eyes(60, 52, 20, 50));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,0,0,0",
        "20,50,0,0",
        "-1,-1,60,52",
        "NaN,nan,NA,NA",
        ",,,",
        "-,-,NAN,none",
        "20,50,,"
      })
  void aRowWithoutBothEyesFallsBackOnItsBox(String eyes) throws Exception {
    assertThat(
            list(
                "path,reye_x,reye_y,leye_x,leye_y,x,y,w,h\na.png,20,50,60,52,10,20,100,140\nb.png,"
                    + eyes
                    + ",10,20,100,140\nc.png,"
                    + eyes
                    + ",0,0,0,0"))
        .extracting(Sample::position)
        .containsExactly(EYES, BOX, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x,y,width,height | 10,20,100,140
          x_1,y_1,width,height | 10,20,100,140
          FACE_X,FACE_Y,FACE_WIDTH,FACE_HEIGHT | 10,20,100,140
          width,height,bbox_x,bbox_y,bbox_w,bbox_h | 640,480,10,20,100,140
          width,height,xmin,ymin,xmax,ymax | 640,480,10,20,110,160
          top,right,bottom,left | 20,110,160,10
          cx,cy,w,h | 60,90,100,140
          """)
  void boxesAreReadInTheUsualSpellings(String header, String row) throws Exception {
    assertThat(list("path," + header + "\na.png," + row).get(0).position()).isEqualTo(BOX);
  }

  @Test
  void aBoxImpliesEyesAndMayOverhangThePhoto() {
    Eyes eyes = new Box(-10, 0, 200, 200).eyes();
    assertThat(eyes.rightX()).isCloseTo(53, within(1e-9));
    assertThat(eyes.leftX()).isCloseTo(126, within(1e-9));
    assertThat(eyes.leftY()).isCloseTo(77.5, within(1e-9));
    assertThat(new Box(-10, 0, 200, 200).liesWithin(new Size(150, 150))).isTrue();
    assertThat(new Box(140, 0, 200, 200).liesWithin(new Size(150, 150))).isFalse();
  }

  @Test
  void positionsAsFractionsOrWithColumnsMissingAreRefused() {
    assertThatThrownBy(() -> list("path,x,y,w,h\na.png,0.1,0.1,0.5,0.6"))
        .hasMessageContainingAll("line 2", "pixels");
    assertThatThrownBy(() -> list("path,left_eye_x,left_eye_y\na.png,1,2"))
        .hasMessageContaining("--columns");
  }

  @Test
  void celebaLandmarksHaveACountAndNoNameForTheirFiles() throws Exception {
    assertThat(
            list(
                "1\r\nlefteye_x lefteye_y righteye_x righteye_y nose_x nose_y\r\n000001.jpg 20  50  60  52   40  70\r\n"))
        .extracting(Sample::position)
        .containsExactly(EYES);
  }

  @Test
  void anyColumnsCanBeNamedOrNumbered() throws Exception {
    Sample named =
        list(
                "Aufnahme;Wer;label;a;b;c;d\na.png;Zoé;1;10;20;100;140",
                "path=Aufnahme,wer=subject_id,x=a,y=b,width=c,height=d",
                Charset.forName("windows-1252"))
            .get(0);
    assertThat(named.label())
        .isEqualTo(new Label("a.png", "Zoé", Map.of("label", "1", "name", "a")));
    assertThat(named.position()).isEqualTo(BOX);
    assertThat(
            list("0 a.png 7\n", "path=2,subject_id=3", StandardCharsets.UTF_8)
                .get(0)
                .label()
                .subject())
        .isEqualTo("7");
    assertThat(
            list("path,label\na.png,1", "subject_id=woh", StandardCharsets.UTF_8)
                .get(0)
                .label()
                .subject())
        .isNull();
    assertThatThrownBy(() -> ColumnMapping.parse("who=what")).isInstanceOf(UsageException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"path,subject_id\na.png,7", "path,label\na.png,7", "a.png,7", "a.png 7"})
  void idsCanBeIgnoredWhereverTheyStand(String text) throws Exception {
    Listing listing = list(write("list.csv", text), "subject_id=");
    assertThat(listing.samples())
        .extracting(sample -> sample.label().path(), sample -> sample.label().subject())
        .containsExactly(tuple("a.png", null));
    assertThat(listing.labelling()).startsWith("none").contains("ignores");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.png,7", "a.png 7"})
  void aListWithNoHeaderSaysThatItLacksTheNamedColumn(String text) throws Exception {
    Listing listing = list(write("list.csv", text), "subject_id=who");
    assertThat(listing.samples().getFirst().label().subject()).isEqualTo("7");
    assertThat(listing.labelling()).contains("no column 'who'", "subject_id=NUMBER");
  }

  @Test
  void naIsAPersonOnlyInQuotes() throws Exception {
    assertThat(
            list("path,label\na.png,NA\nb.png,\"NA\"\nc.png,\\N\nd.png,NULL\ne.png,Nan\nf.png,nan"))
        .extracting(sample -> sample.label().subject())
        .containsExactly(null, "NA", null, null, "Nan", null);
  }

  @Test
  void aLabelTellsTheUsersOwnColumnsFromWhatItsNameGives() throws Exception {
    assertThat(list("path,camera,subset\nyaleB02_P00A-035E+15.pgm,a,9").get(0).label().ownKeys())
        .containsExactly("camera", "subset");
  }
}
