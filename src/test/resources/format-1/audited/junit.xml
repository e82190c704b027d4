<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nightsolve" tests="7" failures="1" errors="4" time="0.234569">
<testsuite name="nightsolve" tests="7" failures="1" errors="4" time="0.234569" skipped="0" timestamp="2026-12-30T03:17:15">
<testcase classname="nightsolve.unknown" name="9.ans" time="0.000000"><error type="invalid" message="the name marks an answer file, but no instance goes with it">9.ans: the name marks an answer file, but no instance goes with it</error></testcase>
<testcase classname="nightsolve.mutalisk" name="10.in" time="0.000085"></testcase>
<testcase classname="nightsolve.atoms" name="atoms/half-second.in" time="0.000599"><failure type="mismatch" message="case 2: nightsolve's answer is 3, but the answer file has 7">atoms/half-second.in: case 2: nightsolve's answer is 3, but the answer file has 7</failure></testcase>
<testcase classname="nightsolve.boss" name="boss/cut.in" time="0.000000"><error type="invalid" message="the file ends after 3 of 6 map rows">boss/cut.in:4:7: the file ends after 3 of 6 map rows</error></testcase>
<testcase classname="nightsolve.towers" name="towers/half-even.in" time="0.000288"></testcase>
<testcase classname="nightsolve.unknown" name="x.in" time="0.000000"><error type="invalid" message="no problem's files start with &quot;1 2&quot;, so not even a guess is possible; name the problem with --problem, or in the file's or its folder's name">x.in: no problem's files start with "1 2", so not even a guess is possible; name the problem with --problem, or in the file's or its folder's name</error></testcase>
<testcase classname="nightsolve.mutalisk" name="예제 2.in" time="0.000000"><error type="invalid" message="the number of SCVs N is 4, where the judge allows 1 to 3; the problem, mutalisk, was a guess from the file's first lines">예제 2.in:2:1: the number of SCVs N is 4, where the judge allows 1 to 3; the problem, mutalisk, was a guess from the file's first lines</error></testcase></testsuite></testsuites>
