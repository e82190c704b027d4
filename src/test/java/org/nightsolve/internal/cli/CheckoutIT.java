package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code run.sh} in a fresh copy of the sources. */
class CheckoutIT extends Workspace {
  @Test
  void twoAtOnceBothBuildAndRunAndAnEditRebuilds() throws Exception {
    Path checkout = Files.createDirectories(scratch.resolve("a checkout/src")).getParent();
    Launched.start(
            scratch,
            Map.of(),
            "sh",
            "-c",
            "cd \"$1\" && cp -R pom.xml run.sh conf input \"$2\" && cp -R src/main \"$2/src\"",
            "sh",
            Path.of("").toAbsolutePath(),
            checkout)
        .await();
    Map<String, String> maven =
        Map.of(
            "PATH",
            System.getProperty("nightsolve.maven.home") + "/bin:/usr/bin:/bin",
            "MAVEN_OPTS",
            "-Dmaven.repo.local=" + System.getProperty("nightsolve.maven.repository"));
    Path script = checkout.resolve("run.sh");
    write("1.in", MUTALISK);

    Launched bare = Launched.start(scratch, maven, script);
    Launched solve = Launched.start(scratch, maven, script, "solve", "set/1.in");

    assertThat(solve.await()).isEqualTo(new Finished(0, "2\n", ""));
    assertThat(bare.await().exitCode()).isZero();
    assertThat(cells(checkout.resolve("output/latest/results.csv"), "status")).containsOnly("pass");

    Files.writeString(checkout.resolve("src/main/java/Broken.java"), "not Java");
    Finished stale = Launched.start(scratch, maven, script, "--version").await();
    assertThat(stale.exitCode()).isEqualTo(70);
    assertThat(stale.out()).isEmpty();
    assertThat(stale.err()).contains("the build failed");
  }
}
