<?xml version="1.0" encoding="UTF-8"?>
<!--
  The log of `run` and `judge`: at most five files of 1 MB in the output folder's logs/.
  nightsolve sets the two properties: that folder, and the same with its % signs doubled.
  Set status="warn" to hear of mistakes in this file.
-->
<Configuration status="off">
  <Appenders>
    <RollingFile name="file"
                 fileName="${sys:nightsolve.logs}/nightsolve.log"
                 filePattern="${sys:nightsolve.logs.pattern}/nightsolve.%i.log">
      <PatternLayout charset="UTF-8" pattern="%d{ISO8601_PERIOD}{UTC}Z %-5level %msg%n"/>
      <SizeBasedTriggeringPolicy size="1 MB"/>
      <DefaultRolloverStrategy max="4" fileIndex="min"/>
    </RollingFile>
  </Appenders>
  <Loggers>
    <Root level="info">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
