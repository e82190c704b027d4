<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nightsolve" tests="3" failures="1" errors="1" time="0.207360">
<testsuite name="nightsolve" tests="3" failures="1" errors="1" time="0.207360" skipped="0" timestamp="2026-12-30T03:17:16">
<testcase classname="nightsolve.tests" name="broken.c" time="0.000000"><error type="error" message="CE: broken.c:5:21: error: expected expression before ‘)’ token">broken.c: CE: broken.c:5:21: error: expected expression before ‘)’ token</error></testcase>
<testcase classname="nightsolve.tests" name="one-digit.c" time="0.000000"><failure type="mismatch" message="WA on secret/2.in: line 1: expected &quot;15&quot;, found &quot;5&quot;">one-digit.c: WA on secret/2.in: line 1: expected "15", found "5"</failure></testcase>
<testcase classname="nightsolve.tests" name="right.c" time="0.000000"></testcase></testsuite></testsuites>
