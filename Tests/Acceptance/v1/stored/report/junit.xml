<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="2" failures="0" errors="0">
  <testsuite name="alertshot" tests="2" failures="0" errors="0">
    <testcase classname="alertshot" name="same"><system-out>recorded a new golden</system-out></testcase>
    <testcase classname="alertshot" name="corrected"><system-out>recorded a new golden</system-out></testcase>
  </testsuite>
</testsuites>
