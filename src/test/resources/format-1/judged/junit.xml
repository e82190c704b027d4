<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<testsuites name="nightsolve" tests="8" failures="2" errors="4" time="0.231223">
  <testsuite name="nightsolve" tests="8" failures="2" errors="4" time="0.231223" skipped="0" timestamp="2026-12-25T17:27:22"                                                                                                                                           >
    <testcase classname="nightsolve.unknown" name="9.ans" time="0.000000">
      <error type="invalid" message="the name marks an answer file, but no instance goes with it">9.ans: the name marks an answer file, but no instance goes with it</error>
    </testcase>
    <testcase classname="nightsolve.mutalisk" name="10.in #1" time="0.014038"/>
    <testcase classname="nightsolve.atoms" name="atoms/half-second.in #1" time="0.053971"/>
    <testcase classname="nightsolve.atoms" name="atoms/half-second.in #2" time="0.000000">
      <failure type="mismatch" message="the answer is 4, but 3 was expected">atoms/half-second.in: the answer is 4, but 3 was expected</failure>
    </testcase>
    <testcase classname="nightsolve.boss" name="boss/cut.in" time="0.000000">
      <error type="invalid" message="the file ends after 3 of 6 map rows">boss/cut.in:4:7: the file ends after 3 of 6 map rows</error>
    </testcase>
    <testcase classname="nightsolve.towers" name="towers/half-even.in #1" time="0.012633">
      <failure type="mismatch" message="the answer is 2.5, but 1.999023438 was expected">towers/half-even.in: the answer is 2.5, but 1.999023438 was expected</failure>
    </testcase>
    <testcase classname="nightsolve.unknown" name="x.in" time="0.000000">
      <error type="invalid" message="no problem's files start with &quot;1 2&quot;; name the problem with --problem, or in the file's or its folder's name">x.in: no problem's files start with &quot;1 2&quot;; name the problem with --problem, or in the file's or its folder's name</error>
    </testcase>
    <testcase classname="nightsolve.mutalisk" name="예제 2.in" time="0.006203">
      <error type="error" message="the program ended with exit status 7">예제 2.in: the program ended with exit status 7</error>
    </testcase>
  </testsuite>
</testsuites>
