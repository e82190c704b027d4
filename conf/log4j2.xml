<?xml version="1.0" encoding="UTF-8"?>
<!--
  The log of the batch commands: at most five files of 1 MB in the output folder's logs/.
  nightsolve sets the property to that folder. The doubled $ keeps Log4j from expanding its name.
  Set status="warn" to hear of mistakes in this file.
-->
<Configuration status="off">
  <Appenders>
    <RollingFile name="file"
                 fileName="${sys:nightsolve.logs}/nightsolve.log"
                 filePattern="$${sys:nightsolve.logs}/nightsolve.%i.log"
                 ignoreExceptions="false">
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
