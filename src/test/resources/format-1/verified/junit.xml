<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nightsolve" tests="7" failures="1" errors="0" time="0.324630">
<testsuite name="nightsolve" tests="7" failures="1" errors="0" time="0.324630" skipped="0" timestamp="2026-12-30T03:17:16">
<testcase classname="nightsolve.package" name="data/sample/1.in" time="0.000000"></testcase>
<testcase classname="nightsolve.package" name="data/secret/1.in" time="0.000000"></testcase>
<testcase classname="nightsolve.package" name="data/secret/2.in" time="0.000000"></testcase>
<testcase classname="nightsolve.package" name="problem.yaml" time="0.000000"></testcase>
<testcase classname="nightsolve.package" name="submissions/accepted/misfiled.c" time="0.000447"><failure type="mismatch" message="expected AC, but got WA on data/sample/1.in: line 1: expected &quot;3&quot;, found &quot;-1&quot;">submissions/accepted/misfiled.c: expected AC, but got WA on data/sample/1.in: line 1: expected "3", found "-1"</failure></testcase>
<testcase classname="nightsolve.package" name="submissions/accepted/right.c" time="0.000501"></testcase>
<testcase classname="nightsolve.package" name="submissions/wrong_answer/one-digit.c" time="0.000507"></testcase></testsuite></testsuites>
