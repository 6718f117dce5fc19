<?xml version="1.0" encoding="UTF-8"?>
<Environment version="1" grid="30" speed="4">
  <WorldVariableSet>
    <WorldVariableDefinition id="9">
      <Name>braking %</Name>
      <TypeName>Real</TypeName>
      <InitialValue>0</InitialValue>
    </WorldVariableDefinition>
    <WorldVariableDefinition id="10">
      <Name>cells driven</Name>
      <TypeName>Integer</TypeName>
      <InitialValue>0</InitialValue>
    </WorldVariableDefinition>
    <WorldVariableDefinition id="11">
      <Name>moving %</Name>
      <TypeName>Real</TypeName>
      <InitialValue>0</InitialValue>
      <Formula>
        <StandardFunctionCall>
          <FuncName>divide</FuncName>
          <ArgumentList>
            <StandardFunctionCall>
              <FuncName>multiply</FuncName>
              <ArgumentList>
                <IntegerConst>100</IntegerConst>
                <StandardFunctionCall>
                  <FuncName>subtract</FuncName>
                  <ArgumentList>
                    <WorldVariableRef>cells driven</WorldVariableRef>
                    <ExternalFunctionCall>
                      <Name>Earlier</Name>
                      <ParameterMap>
                        <Parameter name="variable">
                          <StringConst>cells driven</StringConst>
                        </Parameter>
                        <Parameter name="steps">
                          <IntegerConst>1</IntegerConst>
                        </Parameter>
                      </ParameterMap>
                    </ExternalFunctionCall>
                  </ArgumentList>
                </StandardFunctionCall>
              </ArgumentList>
            </StandardFunctionCall>
            <ExternalFunctionCall>
              <Name>AgentCount</Name>
              <ParameterMap>
                <Parameter name="class">
                  <StringConst>Car</StringConst>
                </Parameter>
              </ParameterMap>
            </ExternalFunctionCall>
          </ArgumentList>
        </StandardFunctionCall>
      </Formula>
    </WorldVariableDefinition>
  </WorldVariableSet>
  <ClassDefinitionSet>
    <ClassDefinition id="1">
      <Name>VisibleClass</Name>
    </ClassDefinition>
    <ClassDefinition id="2">
      <Name>Car</Name>
      <Parent>VisibleClass</Parent>
      <Body width="30" height="30" solid="true" turning="rotate"/>
      <PictureName>car</PictureName>
      <Rule>
        <BlockRule>
          <ChooseRule id="3" label="Car#1">
            <VariableDefinition>
              <VariableName>x5</VariableName>
              <TypeName>Car</TypeName>
            </VariableDefinition>
            <ConditionalRule>
              <ConditionalExpression>
                <StandardFunctionCall>
                  <FuncName>and</FuncName>
                  <ArgumentList>
                    <StandardFunctionCall>
                      <FuncName>not</FuncName>
                      <ArgumentList>
                        <StandardFunctionCall id="12">
                          <FuncName>chance</FuncName>
                          <ArgumentList>
                            <StandardFunctionCall>
                              <FuncName>divide</FuncName>
                              <ArgumentList>
                                <WorldVariableRef>braking %</WorldVariableRef>
                                <IntegerConst>100</IntegerConst>
                              </ArgumentList>
                            </StandardFunctionCall>
                          </ArgumentList>
                        </StandardFunctionCall>
                      </ArgumentList>
                    </StandardFunctionCall>
                    <StandardFunctionCall>
                      <FuncName>not</FuncName>
                      <ArgumentList>
                        <ExternalFunctionCall id="5">
                          <Name>RectangularArea</Name>
                          <ParameterMap>
                            <Parameter name="base">
                              <VariableRef>this</VariableRef>
                            </Parameter>
                            <Parameter name="left">
                              <IntegerConst>15</IntegerConst>
                            </Parameter>
                            <Parameter name="top">
                              <IntegerConst>-15</IntegerConst>
                            </Parameter>
                            <Parameter name="right">
                              <IntegerConst>45</IntegerConst>
                            </Parameter>
                            <Parameter name="bottom">
                              <IntegerConst>15</IntegerConst>
                            </Parameter>
                            <Parameter name="found">
                              <VariableRef>x5</VariableRef>
                            </Parameter>
                          </ParameterMap>
                        </ExternalFunctionCall>
                      </ArgumentList>
                    </StandardFunctionCall>
                  </ArgumentList>
                </StandardFunctionCall>
              </ConditionalExpression>
              <ThenClause>
                <FiringRule id="4" label="Car#1">
                  <UpdateRule>
                    <LeftSide>
                      <Location>
                        <VariableRef>this</VariableRef>
                        <AttribName>posX</AttribName>
                      </Location>
                    </LeftSide>
                    <RightSide>
                      <StandardFunctionCall>
                        <FuncName>add</FuncName>
                        <ArgumentList>
                          <Location>
                            <VariableRef>this</VariableRef>
                            <AttribName>posX</AttribName>
                          </Location>
                          <StandardFunctionCall>
                            <FuncName>projX</FuncName>
                            <ArgumentList>
                              <IntegerConst>30</IntegerConst>
                              <IntegerConst>0</IntegerConst>
                              <Location>
                                <VariableRef>this</VariableRef>
                                <AttribName>rotation</AttribName>
                              </Location>
                            </ArgumentList>
                          </StandardFunctionCall>
                        </ArgumentList>
                      </StandardFunctionCall>
                    </RightSide>
                  </UpdateRule>
                  <UpdateRule>
                    <LeftSide>
                      <Location>
                        <VariableRef>this</VariableRef>
                        <AttribName>posY</AttribName>
                      </Location>
                    </LeftSide>
                    <RightSide>
                      <StandardFunctionCall>
                        <FuncName>add</FuncName>
                        <ArgumentList>
                          <Location>
                            <VariableRef>this</VariableRef>
                            <AttribName>posY</AttribName>
                          </Location>
                          <StandardFunctionCall>
                            <FuncName>projY</FuncName>
                            <ArgumentList>
                              <IntegerConst>30</IntegerConst>
                              <IntegerConst>0</IntegerConst>
                              <Location>
                                <VariableRef>this</VariableRef>
                                <AttribName>rotation</AttribName>
                              </Location>
                            </ArgumentList>
                          </StandardFunctionCall>
                        </ArgumentList>
                      </StandardFunctionCall>
                    </RightSide>
                  </UpdateRule>
                  <AddRule>
                    <LeftSide>
                      <WorldVariableRef>cells driven</WorldVariableRef>
                    </LeftSide>
                    <RightSide>
                      <IntegerConst>1</IntegerConst>
                    </RightSide>
                  </AddRule>
                </FiringRule>
              </ThenClause>
            </ConditionalRule>
          </ChooseRule>
        </BlockRule>
      </Rule>
    </ClassDefinition>
  </ClassDefinitionSet>
  <Dashboard>
    <Gadget id="14" kind="slider">
      <Shows subject="9"/>
    </Gadget>
    <Gadget id="15" kind="readout">
      <Shows subject="11"/>
    </Gadget>
    <Gadget id="16" kind="strip-chart" title="Cars that are moving">
      <Shows subject="11"/>
    </Gadget>
    <Experiment repeats="10" steps="100">
      <Vary variable="9" from="0" to="100" step="10"/>
      <Measure subject="11"/>
    </Experiment>
  </Dashboard>
  <Scene id="7" name="Motorway" columns="24" rows="15" edges="wrap" background="#4a4d5e">
    <Place class="Car" x="255" y="45"/>
    <Place class="Car" x="345" y="45"/>
    <Place class="Car" x="585" y="45"/>
    <Place class="Car" x="705" y="45"/>
    <Place class="Car" x="15" y="105"/>
    <Place class="Car" x="45" y="105"/>
    <Place class="Car" x="225" y="105"/>
    <Place class="Car" x="435" y="105"/>
    <Place class="Car" x="495" y="105"/>
    <Place class="Car" x="615" y="105"/>
    <Place class="Car" x="675" y="105"/>
    <Place class="Car" x="15" y="165"/>
    <Place class="Car" x="105" y="165"/>
    <Place class="Car" x="165" y="165"/>
    <Place class="Car" x="225" y="165"/>
    <Place class="Car" x="345" y="165"/>
    <Place class="Car" x="375" y="165"/>
    <Place class="Car" x="465" y="165"/>
    <Place class="Car" x="525" y="165"/>
    <Place class="Car" x="585" y="165"/>
    <Place class="Car" x="675" y="165"/>
    <Place class="Car" x="75" y="225"/>
    <Place class="Car" x="135" y="225"/>
    <Place class="Car" x="165" y="225"/>
    <Place class="Car" x="195" y="225"/>
    <Place class="Car" x="225" y="225"/>
    <Place class="Car" x="255" y="225"/>
    <Place class="Car" x="285" y="225"/>
    <Place class="Car" x="375" y="225"/>
    <Place class="Car" x="405" y="225"/>
    <Place class="Car" x="435" y="225"/>
    <Place class="Car" x="585" y="225"/>
    <Place class="Car" x="705" y="225"/>
    <Place class="Car" x="15" y="285"/>
    <Place class="Car" x="105" y="285"/>
    <Place class="Car" x="135" y="285"/>
    <Place class="Car" x="165" y="285"/>
    <Place class="Car" x="195" y="285"/>
    <Place class="Car" x="255" y="285"/>
    <Place class="Car" x="285" y="285"/>
    <Place class="Car" x="315" y="285"/>
    <Place class="Car" x="345" y="285"/>
    <Place class="Car" x="495" y="285"/>
    <Place class="Car" x="525" y="285"/>
    <Place class="Car" x="585" y="285"/>
    <Place class="Car" x="645" y="285"/>
    <Place class="Car" x="705" y="285"/>
    <Place class="Car" x="15" y="345"/>
    <Place class="Car" x="45" y="345"/>
    <Place class="Car" x="75" y="345"/>
    <Place class="Car" x="135" y="345"/>
    <Place class="Car" x="165" y="345"/>
    <Place class="Car" x="195" y="345"/>
    <Place class="Car" x="285" y="345"/>
    <Place class="Car" x="315" y="345"/>
    <Place class="Car" x="345" y="345"/>
    <Place class="Car" x="375" y="345"/>
    <Place class="Car" x="405" y="345"/>
    <Place class="Car" x="435" y="345"/>
    <Place class="Car" x="465" y="345"/>
    <Place class="Car" x="555" y="345"/>
    <Place class="Car" x="615" y="345"/>
    <Place class="Car" x="675" y="345"/>
    <Place class="Car" x="705" y="345"/>
    <Place class="Car" x="15" y="405"/>
    <Place class="Car" x="75" y="405"/>
    <Place class="Car" x="105" y="405"/>
    <Place class="Car" x="135" y="405"/>
    <Place class="Car" x="165" y="405"/>
    <Place class="Car" x="195" y="405"/>
    <Place class="Car" x="285" y="405"/>
    <Place class="Car" x="315" y="405"/>
    <Place class="Car" x="345" y="405"/>
    <Place class="Car" x="375" y="405"/>
    <Place class="Car" x="405" y="405"/>
    <Place class="Car" x="435" y="405"/>
    <Place class="Car" x="465" y="405"/>
    <Place class="Car" x="495" y="405"/>
    <Place class="Car" x="525" y="405"/>
    <Place class="Car" x="555" y="405"/>
    <Place class="Car" x="585" y="405"/>
    <Place class="Car" x="645" y="405"/>
    <Place class="Car" x="675" y="405"/>
    <Place class="Car" x="705" y="405"/>
  </Scene>
  <LegendEntry symbol="&gt;">
    <Place class="Car"/>
  </LegendEntry>
  <LegendEntry symbol="."/>
  <Picture id="8" name="car" format="svg">PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+CiAgPGcgc3Ryb2tlLXdpZHRoPSIyIiBzdHJva2UtbGluZWNhcD0icm91bmQiIHN0cm9rZS1saW5lam9pbj0icm91bmQiPgogICAgPGxpbmVhckdyYWRpZW50IGlkPSJhIiB4MT0iMCIgeTE9IjAiIHgyPSIwIiB5Mj0iMSI+CiAgICAgIDxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmNmI1YyIvPgogICAgICA8c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiNlNDNkNDUiLz4KICAgIDwvbGluZWFyR3JhZGllbnQ+CiAgICA8cmVjdCB4PSIxMCIgeT0iMTEiIHdpZHRoPSIxMyIgaGVpZ2h0PSI4IiByeD0iMyIgZmlsbD0iIzQwMzg1MiIgc3Ryb2tlPSIjN2E3MDk0IiBzdHJva2Utd2lkdGg9IjEuNSIvPgogICAgPHJlY3QgeD0iNDEiIHk9IjExIiB3aWR0aD0iMTMiIGhlaWdodD0iOCIgcng9IjMiIGZpbGw9IiM0MDM4NTIiIHN0cm9rZT0iIzdhNzA5NCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KICAgIDxnIHRyYW5zZm9ybT0ibWF0cml4KDEgMCAwIC0xIDAgNjQpIj4KICAgICAgPHJlY3QgeD0iMTAiIHk9IjExIiB3aWR0aD0iMTMiIGhlaWdodD0iOCIgcng9IjMiIGZpbGw9IiM0MDM4NTIiIHN0cm9rZT0iIzdhNzA5NCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KICAgICAgPHJlY3QgeD0iNDEiIHk9IjExIiB3aWR0aD0iMTMiIGhlaWdodD0iOCIgcng9IjMiIGZpbGw9IiM0MDM4NTIiIHN0cm9rZT0iIzdhNzA5NCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KICAgIDwvZz4KICAgIDxwYXRoIGQ9Ik0xMiAxNUg0N1E2MiAxNSA2MiAzMlQ0NyA0OUgxMlEyIDQ5IDIgMzlWMjVRMiAxNSAxMiAxNVoiIGZpbGw9InVybCgjYSkiIHN0cm9rZT0iI2IwMjMzMyIvPgogICAgPHBhdGggZD0iTTM1IDIyTDQzIDE5UTUwIDMyIDQzIDQ1TDM1IDQyWk0xNyAyM0wxMSAyMVE3IDMyIDExIDQzTDE3IDQxWiIgZmlsbD0iI2NkZWVmZiIgc3Ryb2tlPSIjYjAyMzMzIiBzdHJva2Utd2lkdGg9IjEuNSIvPgogICAgPHJlY3QgeD0iMTkiIHk9IjIyIiB3aWR0aD0iMTQiIGhlaWdodD0iMjAiIHJ4PSIzIiBmaWxsPSIjZmY4ZDdjIi8+CiAgICA8ZWxsaXBzZSBjeD0iNTYiIGN5PSIyMyIgcng9IjIuNCIgcnk9IjQiIGZpbGw9IiNmZmYwYTAiIHRyYW5zZm9ybT0icm90YXRlKC0zMCA1NiAyMykiLz4KICAgIDxnIHRyYW5zZm9ybT0ibWF0cml4KDEgMCAwIC0xIDAgNjQpIj4KICAgICAgPGVsbGlwc2UgY3g9IjU2IiBjeT0iMjMiIHJ4PSIyLjQiIHJ5PSI0IiBmaWxsPSIjZmZmMGEwIiB0cmFuc2Zvcm09InJvdGF0ZSgtMzAgNTYgMjMpIi8+CiAgICA8L2c+CiAgICA8cGF0aCBkPSJNNDAgMjRMNDIgMjkiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZiIvPgogIDwvZz4KPC9zdmc+Cg==</Picture>
</Environment>
