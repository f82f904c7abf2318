package penumbra.error;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "12345",
        "a/b+c=",
        "p@ss",
        "a:b",
        "two words",
        "it's\"$1\\",
        "%2F#?",
        "'q",
        "<b"
      })
  void aPasswordIsHiddenWhateverItHolds(String password) {
    assertThat(Secrets.hide("Cannot read 'ftp://ann:" + password + "@host:21/a@2x.png'."))
        .isEqualTo("Cannot read 'ftp://ann:***@host:21/a@2x.png'.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hdfs://head:8020/ann@work/1.png",
        "abfs://faces@account.example/a:b@c",
        "hdfs://[::1]:8020/a@b",
        "spark://head:7077 for ann@work",
        "s3a://bucket/a?subset=1",
        "/faces/12:30@door.png"
      })
  void anAddressWithoutASecretStaysAsItIs(String text) {
    assertThat(Secrets.hide(text)).isEqualTo(text);
  }

  @Test
  void aSignedAddressLosesItsSignature() {
    assertThat(Secrets.hide("wasbs://c@h/a?sv=1&sig=x/y%3D&sp=r"))
        .isEqualTo("wasbs://c@h/a?sv=1&sig=***&sp=r");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/abc+d", "7/abc"})
  void anS3KeyIsNotTakenForAPort(String key) {
    assertThat(Secrets.hide("s3a://AKIA1:" + key + "@faces/1.png"))
        .isEqualTo("s3a://AKIA1:***@faces/1.png");
  }

  @Test
  void jsonKeepsTheEscapeAfterAToken() {
    assertThat(Secrets.hide("\"see \\\"s3a://b/a?token=x\\\"\""))
        .isEqualTo("\"see \\\"s3a://b/a?token=***\\\"\"");
  }

  @Test
  void aKnownSecretIsHiddenInAddressesAndMessagesButNotInIds() {
    Secrets.remember("zq81-unguessable");
    assertThat(Secrets.hide("zq81-unguessable,s3a://zq81-unguessable@b/c"))
        .isEqualTo("zq81-unguessable,s3a://***@b/c");
    assertThat(Secrets.hideInMessage("No host zq81-unguessable")).isEqualTo("No host ***");
  }

  @Test
  void variablesAreToldByTheirNames() {
    assertThat(new String[] {"PW", "DB_PWD", "FTPPASS", "AWS_SECRET_ACCESS_KEY", "apiKey", "SAS"})
        .allMatch(Secrets::isSecretName);
    assertThat(new String[] {"PWD", "OLDPWD", "DESIGN", "AUTHOR", "PASSPORTS", "PENUMBRA_DATA"})
        .noneMatch(Secrets::isSecretName);
  }
}
