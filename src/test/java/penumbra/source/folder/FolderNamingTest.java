package penumbra.source.folder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderNamingTest {
  private static FolderNaming naming(String paths, @Nullable String pattern) {
    return new FolderNaming(files(paths), pattern == null ? null : new NamePattern(pattern));
  }

  private static List<String> files(String paths) {
    return List.of(paths.split(";")).stream().map(path -> path + ".png").toList();
  }

  private static String people(String paths, @Nullable String pattern) {
    FolderNaming naming = naming(paths, pattern);
    return files(paths).stream()
        .map(path -> naming.cells(path).getOrDefault("subject_id", "-"))
        .collect(joining(";"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ann/1;ann/2 | ann;ann
          ann/2019/1 | ann
          ann/front;ann/side | ann;ann
          ann/ann_0001;ann/ann_0002 | ann;ann
          ann/2019/1;ann/2020/1;bob/2019/1;bob/2020/1 | ann;ann;bob;bob
          ann/1/1;ann/2/1;bob/1/1;bob/2/1 | ann;ann;bob;bob
          ann/train/1;ann/test/1;bob/train/1;bob/test/1 | ann;ann;bob;bob
          Val/1;Dev/1;Ann/1 | Val;Dev;Ann
          Val Kilmer/1;Doris Day/1 | Val Kilmer;Doris Day
          db3f9a/1;4cd7/1;77aa/1 | db3f9a;4cd7;77aa
          staff_01/1;staff_02/1 | staff_01;staff_02
          person_a/1;person_a/2 | person_a;person_a
          staff/ann;staff/bob | ann;bob
          1/1;2019/1;7/1 | 1;2019;7
          person1/1;employee_1040/1;test_user_2/1 | person1;employee_1040;test_user_2
          ann/1;bob/1;cyd/1;thumbnails/1 | ann;bob;cyd;-
          train/ann/1;test/ann/2;val/bob/1 | ann;ann;bob
          Training Set/7/1;testSet/8/1 | 7;8
          train/ann/1;train/bob/1;test/1 | ann;bob;-
          data/train/images/ann/1;data/test/images/bob/1 | ann;bob
          cam1/ann/1;cam2/ann/1;cam2/bob/1 | ann;ann;bob
          male/bob/1;female/ann/1 | bob;ann
          att/s1/1;att/s2/1 | s1;s2
          lfw/lfw/Ann_Lee/Ann_Lee_0001;lfw/lfw/Bo/Bo_0001 | Ann_Lee;Bo
          faces/images/Ann_Lee_0001;faces/images/Bob_Ray_0001 | Ann_Lee;Bob_Ray
          acme/Ann_Lee_0001;acme/Bob_Ray_0001 | Ann_Lee;Bob_Ray
          north/Ann Lee;north/Bob Ray;south/Cy Oh;south/Di Fox | Ann Lee;Bob Ray;Cy Oh;Di Fox
          2024-01-05/Ann_Lee_0001;2024-01-06/Ann_Lee_0002 | Ann_Lee;Ann_Lee
          Ann Lee;Ann Lee (2);Jan van Dijk;IMG_0001 | Ann Lee;Ann Lee;Jan van Dijk;-
          Ann Lee;Cher;李明 | Ann Lee;Cher;李明
          ann_lee;bob_ray | ann_lee;bob_ray
          ann_0001;ann_0002;bob_0001 | ann;ann;bob
          subject01_a;subject02_a | subject01;subject02
          Test/1;Ann/1;Nir/1;Tom Frame/1 | Test;Ann;Nir;Tom Frame
          ann/1;bob/1;cyd/1;test/1 | ann;bob;cyd;-
          Cam/1;Cam/2 | Cam;Cam
          s1/rome;s1/oslo | s1;s1
          001/1040;001/1041 | 001;001
          ann/IMG_1040;ann/DSC_1041;ann/P1010001 | ann;ann;ann
          ann/ann_1/1;ann/ann_2/1;bob/bob_1/1 | ann;ann;bob
          ann/Rome Trip;ann/Oslo Trip;bob/1 | ann;ann;bob
          id10001/abc/1;id10001/xyz/1;id10002/qrs/1 | id10001;id10001;id10002
          Ann Lee/rome/1;Ann Lee/oslo/1;Bob Ray/nice/1 | Ann Lee;Ann Lee;Bob Ray
          trainset/ann/1;trainset/bob/1;testdata/cy/1 | ann;bob;cy
          north/Ann_Lee_0001;north/Bob_Ray_0001;south/Cy_Oh_0001 | Ann_Lee;Bob_Ray;Cy_Oh
          """)
  void anEvidentLayoutGivesItsPeople(String paths, String people) {
    assertThat(people(paths, null)).isEqualTo(people);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          employee_1040;employee_1041 | (.+)\\. | employee_1040;employee_1041
          acme_0001;acme_0002 | (.+)\\. | acme_0001;acme_0002
          sales_0001;sales_0002;hr_0003 | (.+)\\. | sales_0001;sales_0002;hr_0003
          Acme_Corp_1040;Acme_Corp_1041 | (.+)\\. | Acme_Corp_1040;Acme_Corp_1041
          acme/employee_1040;acme/employee_1041 | (.+)\\. | employee_1040;employee_1041
          acme/ann;acme/bob | (.+)\\. | ann;bob
          myset/images/1;myset/images/2 | (.+)\\. | 1;2
          img_align_celeba/1;img_align_celeba/2 | (.+)\\. | 1;2
          Acme Staff/1;Acme Staff/2 | (.+)\\. | 1;2
          Main_Entrance_0001;Main_Entrance_0002 | (.+)\\. | Main_Entrance_0001;Main_Entrance_0002
          train/1;test/2 | (.+)\\. | 1;2
          cam1/frame0001;cam2/frame0002 | (.+)\\. | frame0001;frame0002
          ann-1;ann-2;bob-1 | (.+)[-_ ]\\d+\\. | ann;ann;bob
          ann/2019/1;ann/2020/1 | ^([^/]+)/ | ann;ann
          Ann Lee/rome/1;Ann Lee/oslo/1 | ^([^/]+)/ | Ann Lee;Ann Lee
          2019/1;2020/1 | ^([^/]+)/ | 2019;2020
          2024-01-05/ann/1;2024-01-06/bob/1 | ([^/]+)/[^/]+$ | ann;bob
          male/01/1;female/01/1 | ^([^/]+)/ | male;female
          oslo/ann/1;oslo/bob/1;rome/ann/1;rome/bob/1 | ([^/]+)/[^/]+$ | ann;bob;ann;bob
          train/ann/1;extra/bob/1 | ([^/]+)/[^/]+$ | ann;bob
          oslo/ann/1;oslo/bob/1;rome/cy/1 | ([^/]+)/[^/]+$ | ann;bob;cy
          oslo/001/1;oslo/002/1;rome/003/1 | ([^/]+)/[^/]+$ | 001;002;003
          New York/Ann Lee/1;New York/Bob Ray/1;San Jose/Cy Oh/1 | ([^/]+)/[^/]+$ | Ann Lee;Bob Ray;Cy Oh
          New York/Ann Lee;New York/Bob Ray;San Jose/Cy Oh | (.+)\\. | Ann Lee;Bob Ray;Cy Oh
          oslo/employee_1;oslo/employee_2;rome/employee_3 | (.+)\\. | employee_1;employee_2;employee_3
          ann/Close Up;ann/Far Off;ann/Half Turn;bob/Close Up;bob/Half Turn | ^([^/]+)/ | ann;ann;ann;bob;bob
          acme/1040;acme/1041 | (.+)\\. | 1040;1041
          acme/ann1;acme/bob1 | (.+)\\. | ann1;bob1
          acme/s1_1;acme/s2_1 | (.+)\\. | s1_1;s2_1
          myphotos/1;myphotos/2 | (.+)\\. | 1;2
          """)
  void aDoubtfulLayoutGivesNobodyAndNamesThePatternThatSettlesIt(
      String paths, String pattern, String people) {
    assertThat(people(paths, null)).matches("[-;]+");
    assertThat(naming(paths, null).labelling()).startsWith("none").contains("'" + pattern + "'");
    assertThat(people(paths, pattern)).isEqualTo(people);
  }

  @Test
  void aLoneFolderOfVeryManyFilesIsOnePersonOnlyIfItsNameSaysSo() {
    String files = IntStream.rangeClosed(1, 600).mapToObj(n -> "%1$s/" + n).collect(joining(";"));
    assertThat(people(files.formatted("acme"), null).split(";", -1)).containsOnly("-");
    assertThat(people(files.formatted("Ann Lee"), null).split(";", -1)).containsOnly("Ann Lee");
  }

  @Test
  void captionsAreNotPeople() {
    for (String paths :
        List.of(
            "ann_front;ann_side",
            "Ann Lee;Ann Lee Smiling",
            "ann_a;ann_b",
            "Ann_Front;Ann_Side",
            "left;right")) {
      assertThat(people(paths, null)).as(paths).isEqualTo("-;-");
    }
  }

  @Test
  void aPatternThatMatchesNothingLeavesNothingToAGuess() {
    assertThat(people("ann/1;bob/1", "(.+)-\\d+")).isEqualTo("-;-");
    assertThat(naming("ann/1;bob/1", "(.+)-\\d+").labelling()).contains("matches no file");
  }
}
