<?xml version="1.0" encoding="UTF-8"?>
<Environment version="2" grid="30" speed="5">
  <WorldVariableSet>
    <WorldVariableDefinition id="13" shown="true">
      <Name>grassGain</Name>
      <TypeName>Integer</TypeName>
      <InitialValue>8</InitialValue>
    </WorldVariableDefinition>
  </WorldVariableSet>
  <ClassDefinitionSet>
    <ClassDefinition id="1">
      <Name>VisibleClass</Name>
    </ClassDefinition>
    <ClassDefinition id="3">
      <Name>Animal</Name>
      <Parent>VisibleClass</Parent>
      <AttributeSet>
        <AttributeDefinition id="12">
          <Name>energy</Name>
          <TypeName>Integer</TypeName>
          <InitialValue>20</InitialValue>
        </AttributeDefinition>
      </AttributeSet>
      <Rule>
        <BlockRule>
          <BlockRule id="59" label="Animal#1">
            <CallRule>
              <MethodName>make</MethodName>
            </CallRule>
          </BlockRule>
          <ConditionalRule id="29" label="Animal#2">
            <ConditionalExpression>
              <StandardFunctionCall id="31">
                <FuncName>less</FuncName>
                <ArgumentList>
                  <Location>
                    <VariableRef>this</VariableRef>
                    <AttribName>energy</AttribName>
                  </Location>
                  <IntegerConst>1</IntegerConst>
                </ArgumentList>
              </StandardFunctionCall>
            </ConditionalExpression>
            <ThenClause>
              <FiringRule id="28" label="Animal#2">
                <RemoveRule>
                  <VariableRef>this</VariableRef>
                </RemoveRule>
              </FiringRule>
            </ThenClause>
          </ConditionalRule>
          <FiringRule id="25" label="Animal#3">
            <AddRule>
              <LeftSide>
                <Location>
                  <VariableRef>this</VariableRef>
                  <AttribName>energy</AttribName>
                </Location>
              </LeftSide>
              <RightSide>
                <StandardFunctionCall>
                  <FuncName>negate</FuncName>
                  <ArgumentList>
                    <IntegerConst>1</IntegerConst>
                  </ArgumentList>
                </StandardFunctionCall>
              </RightSide>
            </AddRule>
          </FiringRule>
          <SelectRule id="22" label="Animal#4" which="first">
            <SelectRule id="21" which="random">
              <ConditionalRule>
                <ConditionalExpression>
                  <StandardFunctionCall id="24">
                    <FuncName>chance</FuncName>
                    <ArgumentList>
                      <RealConst>0.3</RealConst>
                    </ArgumentList>
                  </StandardFunctionCall>
                </ConditionalExpression>
                <ThenClause>
                  <FiringRule id="21" label="Animal#4">
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>this</VariableRef>
                          <AttribName>rotation</AttribName>
                        </Location>
                      </LeftSide>
                      <RightSide>
                        <StandardFunctionCall>
                          <FuncName>add</FuncName>
                          <ArgumentList>
                            <Location>
                              <VariableRef>this</VariableRef>
                              <AttribName>rotation</AttribName>
                            </Location>
                            <IntegerConst>90</IntegerConst>
                          </ArgumentList>
                        </StandardFunctionCall>
                      </RightSide>
                    </UpdateRule>
                  </FiringRule>
                </ThenClause>
              </ConditionalRule>
              <ConditionalRule>
                <ConditionalExpression>
                  <StandardFunctionCall id="24">
                    <FuncName>chance</FuncName>
                    <ArgumentList>
                      <RealConst>0.3</RealConst>
                    </ArgumentList>
                  </StandardFunctionCall>
                </ConditionalExpression>
                <ThenClause>
                  <FiringRule id="21" label="Animal#4">
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>this</VariableRef>
                          <AttribName>rotation</AttribName>
                        </Location>
                      </LeftSide>
                      <RightSide>
                        <StandardFunctionCall>
                          <FuncName>add</FuncName>
                          <ArgumentList>
                            <Location>
                              <VariableRef>this</VariableRef>
                              <AttribName>rotation</AttribName>
                            </Location>
                            <IntegerConst>-90</IntegerConst>
                          </ArgumentList>
                        </StandardFunctionCall>
                      </RightSide>
                    </UpdateRule>
                  </FiringRule>
                </ThenClause>
              </ConditionalRule>
            </SelectRule>
          </SelectRule>
          <BlockRule id="19" label="Animal#5">
            <CallRule>
              <MethodName>move</MethodName>
            </CallRule>
          </BlockRule>
        </BlockRule>
      </Rule>
      <MethodDefinition>
        <Name>move</Name>
        <BlockRule id="17">
          <FiringRule id="14" label="Animal#6">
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
          </FiringRule>
        </BlockRule>
      </MethodDefinition>
      <MethodDefinition>
        <Name>make</Name>
        <BlockRule id="57">
          <ConditionalRule id="38" label="Animal#7">
            <ConditionalExpression>
              <StandardFunctionCall id="39">
                <FuncName>greater</FuncName>
                <ArgumentList>
                  <Location>
                    <VariableRef>this</VariableRef>
                    <AttribName>energy</AttribName>
                  </Location>
                  <IntegerConst>40</IntegerConst>
                </ArgumentList>
              </StandardFunctionCall>
            </ConditionalExpression>
            <ThenClause>
              <FiringRule id="37" label="Animal#7">
                <CreateRule>
                  <VariableDefinition>
                    <VariableName>x40</VariableName>
                    <TypeName>Animal</TypeName>
                  </VariableDefinition>
                  <BlockRule>
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>x40</VariableRef>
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
                          <VariableRef>x40</VariableRef>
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
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>x40</VariableRef>
                          <AttribName>rotation</AttribName>
                        </Location>
                      </LeftSide>
                      <RightSide>
                        <StandardFunctionCall>
                          <FuncName>add</FuncName>
                          <ArgumentList>
                            <Location>
                              <VariableRef>this</VariableRef>
                              <AttribName>rotation</AttribName>
                            </Location>
                            <IntegerConst>0</IntegerConst>
                          </ArgumentList>
                        </StandardFunctionCall>
                      </RightSide>
                    </UpdateRule>
                  </BlockRule>
                </CreateRule>
                <AddRule>
                  <LeftSide>
                    <Location>
                      <VariableRef>this</VariableRef>
                      <AttribName>energy</AttribName>
                    </Location>
                  </LeftSide>
                  <RightSide>
                    <StandardFunctionCall>
                      <FuncName>negate</FuncName>
                      <ArgumentList>
                        <IntegerConst>20</IntegerConst>
                      </ArgumentList>
                    </StandardFunctionCall>
                  </RightSide>
                </AddRule>
              </FiringRule>
            </ThenClause>
          </ConditionalRule>
        </BlockRule>
      </MethodDefinition>
    </ClassDefinition>
    <ClassDefinition id="4">
      <Name>Herbivore</Name>
      <Parent>Animal</Parent>
      <Rule>
        <BlockRule>
          <ChooseRule id="33" label="Herbivore#1">
            <VariableDefinition>
              <VariableName>x34</VariableName>
              <TypeName>Grass</TypeName>
            </VariableDefinition>
            <ConditionalRule>
              <ConditionalExpression>
                <ExternalFunctionCall id="34">
                  <Name>RectangularArea</Name>
                  <ParameterMap>
                    <Parameter name="base">
                      <VariableRef>this</VariableRef>
                    </Parameter>
                    <Parameter name="left">
                      <IntegerConst>-15</IntegerConst>
                    </Parameter>
                    <Parameter name="top">
                      <IntegerConst>-15</IntegerConst>
                    </Parameter>
                    <Parameter name="right">
                      <IntegerConst>15</IntegerConst>
                    </Parameter>
                    <Parameter name="bottom">
                      <IntegerConst>15</IntegerConst>
                    </Parameter>
                    <Parameter name="found">
                      <VariableRef>x34</VariableRef>
                    </Parameter>
                  </ParameterMap>
                </ExternalFunctionCall>
              </ConditionalExpression>
              <ThenClause>
                <FiringRule id="32" label="Herbivore#1">
                  <RemoveRule>
                    <VariableRef>x34</VariableRef>
                  </RemoveRule>
                  <AddRule>
                    <LeftSide>
                      <Location>
                        <VariableRef>this</VariableRef>
                        <AttribName>energy</AttribName>
                      </Location>
                    </LeftSide>
                    <RightSide>
                      <StandardFunctionCall>
                        <FuncName>round</FuncName>
                        <ArgumentList>
                          <WorldVariableRef>grassGain</WorldVariableRef>
                        </ArgumentList>
                      </StandardFunctionCall>
                    </RightSide>
                  </AddRule>
                </FiringRule>
              </ThenClause>
            </ConditionalRule>
          </ChooseRule>
        </BlockRule>
      </Rule>
    </ClassDefinition>
    <ClassDefinition id="5">
      <Name>Rabbit</Name>
      <Parent>Grass</Parent>
      <Body width="30" height="30" turning="flip"/>
      <PictureName>sheep</PictureName>
    </ClassDefinition>
    <ClassDefinition id="7">
      <Name>Predator</Name>
      <Parent>Animal</Parent>
      <Rule>
        <BlockRule>
          <ChooseRule id="43" label="Predator#1">
            <VariableDefinition>
              <VariableName>x44</VariableName>
              <TypeName>Herbivore</TypeName>
            </VariableDefinition>
            <ConditionalRule>
              <ConditionalExpression>
                <ExternalFunctionCall id="44">
                  <Name>Met</Name>
                  <ParameterMap>
                    <Parameter name="found">
                      <VariableRef>x44</VariableRef>
                    </Parameter>
                    <Parameter name="base">
                      <VariableRef>this</VariableRef>
                    </Parameter>
                  </ParameterMap>
                </ExternalFunctionCall>
              </ConditionalExpression>
              <ThenClause>
                <FiringRule id="42" label="Predator#1">
                  <RemoveRule>
                    <VariableRef>x44</VariableRef>
                  </RemoveRule>
                  <AddRule>
                    <LeftSide>
                      <Location>
                        <VariableRef>this</VariableRef>
                        <AttribName>energy</AttribName>
                      </Location>
                    </LeftSide>
                    <RightSide>
                      <IntegerConst>15</IntegerConst>
                    </RightSide>
                  </AddRule>
                </FiringRule>
              </ThenClause>
            </ConditionalRule>
          </ChooseRule>
        </BlockRule>
      </Rule>
    </ClassDefinition>
    <ClassDefinition id="8">
      <Name>Fox</Name>
      <Parent>Predator</Parent>
      <Body width="30" height="30" turning="flip"/>
      <PictureName>wolf</PictureName>
      <MethodDefinition>
        <Name>move</Name>
        <BlockRule id="47">
          <FiringRule id="49" label="Fox#1">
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
                        <IntegerConst>60</IntegerConst>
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
                        <IntegerConst>60</IntegerConst>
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
          </FiringRule>
        </BlockRule>
      </MethodDefinition>
      <MethodDefinition>
        <Name>make</Name>
        <BlockRule id="67">
          <ConditionalRule id="68" label="Fox#2">
            <ConditionalExpression>
              <StandardFunctionCall id="70">
                <FuncName>greater</FuncName>
                <ArgumentList>
                  <Location>
                    <VariableRef>this</VariableRef>
                    <AttribName>energy</AttribName>
                  </Location>
                  <IntegerConst>40</IntegerConst>
                </ArgumentList>
              </StandardFunctionCall>
            </ConditionalExpression>
            <ThenClause>
              <FiringRule id="69" label="Fox#2">
                <CreateRule>
                  <VariableDefinition>
                    <VariableName>x71</VariableName>
                    <TypeName>Fox</TypeName>
                  </VariableDefinition>
                  <BlockRule>
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>x71</VariableRef>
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
                          <VariableRef>x71</VariableRef>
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
                    <UpdateRule>
                      <LeftSide>
                        <Location>
                          <VariableRef>x71</VariableRef>
                          <AttribName>rotation</AttribName>
                        </Location>
                      </LeftSide>
                      <RightSide>
                        <StandardFunctionCall>
                          <FuncName>add</FuncName>
                          <ArgumentList>
                            <Location>
                              <VariableRef>this</VariableRef>
                              <AttribName>rotation</AttribName>
                            </Location>
                            <IntegerConst>0</IntegerConst>
                          </ArgumentList>
                        </StandardFunctionCall>
                      </RightSide>
                    </UpdateRule>
                  </BlockRule>
                </CreateRule>
                <AddRule>
                  <LeftSide>
                    <Location>
                      <VariableRef>this</VariableRef>
                      <AttribName>energy</AttribName>
                    </Location>
                  </LeftSide>
                  <RightSide>
                    <StandardFunctionCall>
                      <FuncName>negate</FuncName>
                      <ArgumentList>
                        <IntegerConst>20</IntegerConst>
                      </ArgumentList>
                    </StandardFunctionCall>
                  </RightSide>
                </AddRule>
              </FiringRule>
            </ThenClause>
          </ConditionalRule>
        </BlockRule>
      </MethodDefinition>
    </ClassDefinition>
    <ClassDefinition id="10">
      <Name>Grass</Name>
      <Parent>VisibleClass</Parent>
      <Body width="30" height="30" turning="upright"/>
      <PictureName>flower</PictureName>
      <Rule>
        <BlockRule>
          <ConditionalRule id="52" label="Grass#1">
            <ConditionalExpression>
              <StandardFunctionCall id="53">
                <FuncName>chance</FuncName>
                <ArgumentList>
                  <RealConst>0.08</RealConst>
                </ArgumentList>
              </StandardFunctionCall>
            </ConditionalExpression>
            <ThenClause>
              <FiringRule id="51" label="Grass#1">
                <ConditionalRule>
                  <ConditionalExpression>
                    <StandardFunctionCall>
                      <FuncName>greater</FuncName>
                      <ArgumentList>
                        <ExternalFunctionCall>
                          <Name>EmptyCellX</Name>
                          <ParameterMap>
                            <Parameter name="of">
                              <StringConst>VisibleClass</StringConst>
                            </Parameter>
                            <Parameter name="pick">
                              <StandardFunctionCall id="54">
                                <FuncName>random</FuncName>
                                <ArgumentList/>
                              </StandardFunctionCall>
                            </Parameter>
                          </ParameterMap>
                        </ExternalFunctionCall>
                        <IntegerConst>0</IntegerConst>
                      </ArgumentList>
                    </StandardFunctionCall>
                  </ConditionalExpression>
                  <ThenClause>
                    <CreateRule>
                      <VariableDefinition>
                        <VariableName>x54</VariableName>
                        <TypeName>Grass</TypeName>
                      </VariableDefinition>
                      <BlockRule>
                        <UpdateRule>
                          <LeftSide>
                            <Location>
                              <VariableRef>x54</VariableRef>
                              <AttribName>posX</AttribName>
                            </Location>
                          </LeftSide>
                          <RightSide>
                            <ExternalFunctionCall>
                              <Name>EmptyCellX</Name>
                              <ParameterMap>
                                <Parameter name="of">
                                  <StringConst>VisibleClass</StringConst>
                                </Parameter>
                                <Parameter name="pick">
                                  <StandardFunctionCall id="54">
                                    <FuncName>random</FuncName>
                                    <ArgumentList/>
                                  </StandardFunctionCall>
                                </Parameter>
                              </ParameterMap>
                            </ExternalFunctionCall>
                          </RightSide>
                        </UpdateRule>
                        <UpdateRule>
                          <LeftSide>
                            <Location>
                              <VariableRef>x54</VariableRef>
                              <AttribName>posY</AttribName>
                            </Location>
                          </LeftSide>
                          <RightSide>
                            <ExternalFunctionCall>
                              <Name>EmptyCellY</Name>
                              <ParameterMap>
                                <Parameter name="of">
                                  <StringConst>VisibleClass</StringConst>
                                </Parameter>
                                <Parameter name="pick">
                                  <StandardFunctionCall id="54">
                                    <FuncName>random</FuncName>
                                    <ArgumentList/>
                                  </StandardFunctionCall>
                                </Parameter>
                              </ParameterMap>
                            </ExternalFunctionCall>
                          </RightSide>
                        </UpdateRule>
                        <UpdateRule>
                          <LeftSide>
                            <Location>
                              <VariableRef>x54</VariableRef>
                              <AttribName>rotation</AttribName>
                            </Location>
                          </LeftSide>
                          <RightSide>
                            <StandardFunctionCall>
                              <FuncName>add</FuncName>
                              <ArgumentList>
                                <Location>
                                  <VariableRef>this</VariableRef>
                                  <AttribName>rotation</AttribName>
                                </Location>
                                <IntegerConst>0</IntegerConst>
                              </ArgumentList>
                            </StandardFunctionCall>
                          </RightSide>
                        </UpdateRule>
                      </BlockRule>
                    </CreateRule>
                  </ThenClause>
                </ConditionalRule>
              </FiringRule>
            </ThenClause>
          </ConditionalRule>
        </BlockRule>
      </Rule>
    </ClassDefinition>
  </ClassDefinitionSet>
  <Dashboard>
    <Gadget id="55" kind="strip-chart">
      <Shows subject="5"/>
      <Shows subject="8"/>
      <Shows subject="10"/>
    </Gadget>
    <Gadget id="56" kind="slider" high="20">
      <Shows subject="13"/>
    </Gadget>
    <Experiment repeats="3" steps="40">
      <Vary variable="13" from="4" to="20" step="4"/>
      <Measure subject="5"/>
      <Measure subject="8"/>
    </Experiment>
  </Dashboard>
  <Scene id="2" name="Scene 1" columns="30" rows="25" edges="wrap" background="#f3f7ee">
    <Fill class="Grass" amount="12" unit="characters" facing="right"/>
    <Fill class="Rabbit" amount="4" unit="characters" facing="right"/>
    <Fill class="Fox" amount="3" unit="characters" facing="right"/>
  </Scene>
  <Picture id="6" name="sheep" format="svg">PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+CiAgPGcgc3Ryb2tlLXdpZHRoPSIyIiBzdHJva2UtbGluZWNhcD0icm91bmQiIHN0cm9rZS1saW5lam9pbj0icm91bmQiPgogICAgPGxpbmVhckdyYWRpZW50IGlkPSJhIiB4MT0iMCIgeTE9IjAiIHgyPSIwIiB5Mj0iMSI+CiAgICAgIDxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmZiIvPgogICAgICA8c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiNlY2U1ZGMiLz4KICAgIDwvbGluZWFyR3JhZGllbnQ+CiAgICA8cGF0aCBkPSJNMTkgNDZWNTlNMzUgNDZWNTkiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzc1NmI4OCIgc3Ryb2tlLXdpZHRoPSI1LjUiLz4KICAgIDxwYXRoIGQ9Ik00OCAzMkE3IDcgMCAwIDEgNDMuOTkgNDEuNEE3IDcgMCAwIDEgMzMuNDkgNDcuMjJBNyA3IDAgMCAxIDIwLjUxIDQ3LjIyQTcgNyAwIDAgMSAxMC4wMSA0MS40QTcgNyAwIDAgMSA2IDMyQTcgNyAwIDAgMSAxMC4wMSAyMi42QTcgNyAwIDAgMSAyMC41MSAxNi43OEE3IDcgMCAwIDEgMzMuNDkgMTYuNzhBNyA3IDAgMCAxIDQzLjk5IDIyLjZBNyA3IDAgMCAxIDQ4IDMyWiIgZmlsbD0idXJsKCNhKSIgc3Ryb2tlPSIjYjBhNDk4Ii8+CiAgICA8cGF0aCBkPSJNMTQgMzBxMiA0IDYgMk0yNCAzOXEzIDMgNiAwTTI1IDIzcTMtMyA2IDAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2QzYzhiYiIvPgogICAgPGVsbGlwc2UgY3g9IjM4IiBjeT0iMjYiIHJ4PSI2IiByeT0iMy4yIiBmaWxsPSIjNzU2Yjg4IiBzdHJva2U9IiM1MzRhNjYiIHRyYW5zZm9ybT0icm90YXRlKC0yNSAzOCAyNikiLz4KICAgIDxlbGxpcHNlIGN4PSI1MCIgY3k9IjMwIiByeD0iMTAuNSIgcnk9IjEzIiBmaWxsPSIjNzU2Yjg4IiBzdHJva2U9IiM1MzRhNjYiIHRyYW5zZm9ybT0icm90YXRlKC0yMCA1MCAzMCkiLz4KICAgIDxwYXRoIGQ9Ik00MSAyMWE0LjUgNC41IDAgMCAxIDItOGE1IDUgMCAwIDEgOSAwYTQgNCAwIDAgMSAxIDdRNDcgMjMgNDEgMjFaIiBmaWxsPSIjZmZmIiBzdHJva2U9IiNiMGE0OTgiLz4KICAgIDxjaXJjbGUgY3g9IjQ3IiBjeT0iMjgiIHI9IjMuOCIgZmlsbD0iI2ZmZiIvPgogICAgPGNpcmNsZSBjeD0iNDcuOCIgY3k9IjI4IiByPSIyLjIiIGZpbGw9IiMyYjI1NDUiLz4KICAgIDxjaXJjbGUgY3g9IjQ4LjQ2IiBjeT0iMjcuMjMiIHI9IjAuNzkiIGZpbGw9IiNmZmYiLz4KICAgIDxjaXJjbGUgY3g9IjU1IiBjeT0iMjciIHI9IjMuNSIgZmlsbD0iI2ZmZiIvPgogICAgPGNpcmNsZSBjeD0iNTUuOCIgY3k9IjI3IiByPSIyLjAzIiBmaWxsPSIjMmIyNTQ1Ii8+CiAgICA8Y2lyY2xlIGN4PSI1Ni40MSIgY3k9IjI2LjI5IiByPSIwLjczIiBmaWxsPSIjZmZmIi8+CiAgICA8cGF0aCBkPSJNNTAgMzZRNTMgMzkgNTYgMzUuNSIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZjNGM0IiBzdHJva2Utd2lkdGg9IjEuOCIvPgogIDwvZz4KPC9zdmc+Cg==</Picture>
  <Picture id="9" name="wolf" format="svg">PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+CiAgPGcgc3Ryb2tlLXdpZHRoPSIyIiBzdHJva2UtbGluZWNhcD0icm91bmQiIHN0cm9rZS1saW5lam9pbj0icm91bmQiPgogICAgPGxpbmVhckdyYWRpZW50IGlkPSJhIiB4MT0iMCIgeTE9IjAiIHgyPSIwIiB5Mj0iMSI+CiAgICAgIDxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2FhYjVjYyIvPgogICAgICA8c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM3ZjhiYWEiLz4KICAgIDwvbGluZWFyR3JhZGllbnQ+CiAgICA8cGF0aCBkPSJNMTYgMzdRMTMgMjQgMyAyMVEtMSA0MiAxNCA0NloiIGZpbGw9IiM4ZTlhYjciIHN0cm9rZT0iIzUyNWQ3YSIvPgogICAgPHBhdGggZD0iTTEyIDQyUTEyIDMxIDI2IDMxSDQ1TDQ0IDU2TDQ3IDYwSDM3TDM0IDUwSDI1TDIxIDU1TDIzIDYwSDEzWiIgZmlsbD0idXJsKCNhKSIgc3Ryb2tlPSIjNTI1ZDdhIi8+CiAgICA8cGF0aCBkPSJNMzUgMzVINDRMNDIgNDhMMzkgNDRMMzcgNDZaIiBmaWxsPSIjZWVmMWY4Ii8+CiAgICA8cGF0aCBkPSJNMzkgMTJMNDUgM0w0OCAxN1oiIGZpbGw9IiM3ZjhiYWEiIHN0cm9rZT0iIzUyNWQ3YSIvPgogICAgPHBhdGggZD0iTTI5IDE2TDMxIDNMMzkgMTJRNDcgMTIgNTAgMjBMNjEgMjNRNjEgMzMgNDggMzVMMzYgMzhMMzQgMzVMMjUgMzVMMjggMzBMMjIgMjdaIiBmaWxsPSJ1cmwoI2EpIiBzdHJva2U9IiM1MjVkN2EiLz4KICAgIDxwYXRoIGQ9Ik0zOCAyOVE0OCAyNiA1OS41IDI2UTU3IDMzIDQ3IDM0TDM3IDM2WiIgZmlsbD0iI2VlZjFmOCIvPgogICAgPHBhdGggZD0iTTMyIDlMMzYgMTRMMzEuNSAxNloiIGZpbGw9IiNlOGE5YjQiLz4KICAgIDxwYXRoIGQ9Ik00NSAyOVE1MCAzMSA1NiAzMCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjNTI1ZDdhIiBzdHJva2Utd2lkdGg9IjEuNSIvPgogICAgPGNpcmNsZSBjeD0iNjAiIGN5PSIyMy41IiByPSIyLjkiIGZpbGw9IiM0MDM4NTIiLz4KICAgIDxjaXJjbGUgY3g9IjQyIiBjeT0iMjEiIHI9IjMuOCIgZmlsbD0iI2ZmZTA2NiIvPgogICAgPGNpcmNsZSBjeD0iNDMiIGN5PSIyMSIgcj0iMi4zIiBmaWxsPSIjMmIyNTQ1Ii8+CiAgICA8Y2lyY2xlIGN4PSI0My42OSIgY3k9IjIwLjIiIHI9IjAuODMiIGZpbGw9IiNmZmYiLz4KICAgIDxwYXRoIGQ9Ik0zOCAxNkw0NiAxOC41IiBmaWxsPSJub25lIiBzdHJva2U9IiM1MjVkN2EiLz4KICA8L2c+Cjwvc3ZnPgo=</Picture>
  <Picture id="11" name="flower" format="svg">PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+CiAgPGcgc3Ryb2tlLXdpZHRoPSIyIiBzdHJva2UtbGluZWNhcD0icm91bmQiIHN0cm9rZS1saW5lam9pbj0icm91bmQiPgogICAgPHBhdGggZD0iTTMyIDM4VjYwIiBmaWxsPSJub25lIiBzdHJva2U9IiMzMjhhM2MiIHN0cm9rZS13aWR0aD0iNS41Ii8+CiAgICA8cGF0aCBkPSJNMzIgMzhWNjAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzYyYzQ1NSIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KICAgIDxwYXRoIGQ9Ik0zMiA1OFEzNCA0NSA1MCA0NlE0NyA1OSAzMiA1OFpNMzIgNThRMzAgNDcgMTUgNDhRMTggNTkgMzIgNThaIiBmaWxsPSIjNjJjNDU1IiBzdHJva2U9IiMzMjhhM2MiLz4KICAgIDxjaXJjbGUgY3g9IjMyIiBjeT0iMTEuNSIgcj0iOSIgZmlsbD0iI2ZmOTNiZCIgc3Ryb2tlPSIjZDI0ZjhhIi8+CiAgICA8Y2lyY2xlIGN4PSI0My44OSIgY3k9IjIwLjE0IiByPSI5IiBmaWxsPSIjZmY5M2JkIiBzdHJva2U9IiNkMjRmOGEiLz4KICAgIDxjaXJjbGUgY3g9IjM5LjM1IiBjeT0iMzQuMTEiIHI9IjkiIGZpbGw9IiNmZjkzYmQiIHN0cm9rZT0iI2QyNGY4YSIvPgogICAgPGNpcmNsZSBjeD0iMjQuNjUiIGN5PSIzNC4xMSIgcj0iOSIgZmlsbD0iI2ZmOTNiZCIgc3Ryb2tlPSIjZDI0ZjhhIi8+CiAgICA8Y2lyY2xlIGN4PSIyMC4xMSIgY3k9IjIwLjE0IiByPSI5IiBmaWxsPSIjZmY5M2JkIiBzdHJva2U9IiNkMjRmOGEiLz4KICAgIDxjaXJjbGUgY3g9IjMyIiBjeT0iMjQiIHI9IjgiIGZpbGw9IiNmZmQyNGQiIHN0cm9rZT0iI2NmODMxMCIvPgogICAgPGVsbGlwc2UgY3g9IjI5LjUiIGN5PSIyMSIgcng9IjIuOCIgcnk9IjEuNiIgZmlsbD0iI2ZmZiIgb3BhY2l0eT0iMC43IiB0cmFuc2Zvcm09InJvdGF0ZSgtMzUgMjkuNSAyMSkiLz4KICAgIDxlbGxpcHNlIGN4PSIyOSIgY3k9IjcuNSIgcng9IjMiIHJ5PSIxLjUiIGZpbGw9IiNmZmYiIG9wYWNpdHk9IjAuNSIgdHJhbnNmb3JtPSJyb3RhdGUoLTM1IDI5IDcuNSkiLz4KICA8L2c+Cjwvc3ZnPgo=</Picture>
  <Sound id="73" name="beep">SUQzBAAAAAAAI1RTU0UAAAAPAAADTGF2ZjU5LjI3LjEwMAAAAAAAAAAAAAAA//tAwAAAAAAAAAAAAAAAAAAAAAAASW5mbwAAAA8AAAANAAALUgAiIiIiIiIiNDQ0NDQ0NDRHR0dHR0dHR1lZWVlZWVlsbGxsbGxsbH5+fn5+fn5+kZGRkZGRkaOjo6Ojo6Ojtra2tra2trbIyMjIyMjI29vb29vb29vt7e3t7e3t7f////////8AAAAATGF2YzU5LjM3AAAAAAAAAAAAAAAAJASSAAAAAAAAC1KGbPN3AAAAAAD/+1DEAAAKLEMuVZSAAYEVZiM60AAHqsOOM4XTZPGhwQgcWB9eHxgcRgQeieWzLloPqDsTa/D4YFAUBAMCgkQMTmjRo2wfeIAQBDE4P8EHTnT5zl/Ocv7un3cuD4Pg+HwQDEoAwf0gAQgAAQQAGGo6GHtxCABDFORkaDG0yjW4hQCBxvsHSnZzMDiiZiWExhGEi3uv1sEdAdPgOUSYLV+FqHaMKJb/juGGEuJEev/kiZF4vGJd//LpkXi8iXS7/EQVBURHv+CqAFKxgDgB2YA8//tSxASCCmAhEL3xAAFLhKGhz+xIAdmBOAXJgCAE8YCOBwGW0rAZkewqOYVwDcmCkAc5gSYF4YFSBSGBcgRRgGIBVA1HDoLO1ZmnX6qKOHvyrf+tdv01aOr96cb//+8CCKMAgUxgNDNZ5NrQowgUNRM2CZyzNMQ1Mwg4EoPvwTe4k254Nt2TPzkug78Yp7AJ0cKM63KxajfkqO/D930EXHlWNvRZ+5ec0IAb+iuYe7rR0TASQFIwFABxMBzAuDAyAW8wd0SAMy4jODMYxGYwbQH/+1LED4PLNFcKD+xGwY0K4QHP1Eg7NlSjJDE3NeOWyTYDUMFmmy6z1U2+kKvpyKNomfO1gDfMd4g1e9OQV96K2Jazko9t+tdWx+/o3c1tQYOBBkskmmE8cnqphWwhYaPnAfGjCCGBhYYL+B0KAAakXgGk1WBpCVAZWKgBQPFAEXLhfTZ/tzn0/We0i7H5hldewuSY8c2xvfKLXGUu2Xvuc2/LG7CCYxibyPZlCFGRS6YHXADIqrRkxeZaiGgO5vPoYJYGKmQfsKpkAgYGYIiBpP/7UsQPAgnMIxDN/0JBXQrhlf2I2GyXmVJHGZnf8G7LIGwNZ7Lbpffo8hfF8o9SNM65Hp7qP3/7Oy+TaMmC9qQ+Vb9OgsIDAMAJmAbAFhgOYDeYHAB6GEOhiJnDC+uZuGGKmESAix+t6bvFmzPxsfKZyel2H/lFPYI+rJ8ir+uNovvT1P70ZR313ySTSNuNvV7RWj5/rrYg6rff/N0AQEmOyIY+MpllTGnKaYL6IOGUiQGxk/4gMYKsCRmgpxlAybSjHDTpqxKJBzqy6z1512wL//tSxBoCioAlDK5/YkFzCuFBz9RIdgo7vf1ZFnm9ik/r6pC3R0ocrquV/dRNIWiUXRQnvekFCAyKMzRR6OFw0wnYNYNBhZ+jP/A14wn8E3A442ANFKQDOqXAzdDAMfEoA4Bi5CLlwzTQ9Tea/+cbVYxViqkeUV9HXeV73XsQOzO8lail+xExqcn11q2l0XXmlmkAAAC1QuJpJFnQSGMAZMnGMEwQ8yl43TKEEJMEMDwGDUuA0TjIMNAtp1rr6Rt+z0XR2t34S/R8tr7/9n93oo3/+1LEH4IH7B8hrXsCYQKDpTWO4EyB7zjZ212RssQBmxRiGLZyNtpxuLpiECBvKWfLqBV7D6QHGut4mr/aui+6376D/7a+5u5Om2LVvN/p9lddtHot7wAAIgsxKLjExJMbn4zJBTBAQ0IxyZmwMb1DMjA4gOczMA0AE6KY82U3xEaBQLPY2K6teR9Ptr+jXZ/o0rq7/2dpS3+uy/fd9AWZVALFAUPNASOfDMNQP416YODXEEAMNUFM6TYzigyaUyFAwAh36QHGmd9ejT1fTWf2Vv/7UsQ9ggkEIxEOf0JBBQPjZa9oTKZS+j9PX/v7bv6f/6uxKgAAAHQAmmo2YQWYUwYxqaP4YNw1pm97ImbANKYMINgMXFijcFOmIHVNBnsXs1bPv935H//fp/13/in/9nNAxHPzJsgJIbM6fCwYkIn5voULm8+KGYkANx9Z5rXpnnBm+ZhyrXKcEzj69bvTlm7/v9GSeW3fZq9/7f/f/s+7+qoxaOjFRZMcpgzNNzBAw9gx0B4gMcNDxjA4ARcw9oMynlSH+znOIjQp5Z6z393r//tSxFaCB6whG617IkEDg+Llr2hIf7/2fC3V/29vo+tXdZ+7Yr//9YZERCZuHm2Hx6s6Y/xBB6y/+HogQgZAIYp7Eoa49GhupnWsY0bJjwxK6gPudZTvyf272VBn1We37q/+r++2aucQ//mvTTGhHMZmoyAtTONqMEUEczHuYsEx4IRfMDtBSAI5jUEbwUnLtxr4oNCrbSG/oV1531v63FPot7p2z3eOG79H9avpp+2mFfoR/8qKARYqM4CDbzk9iQMgUeM9jO4T05HtMgQLo9n/+1LEdQMIJCUODn9CQRIEYcW/bEiTNbezPnYzXbMXOVAIblFcIUJyw++k/7vZW707Hf/o/6qLWadt/9xFQ9vfffiyAAAB/fmrscqwyaIjEBkZgIhRGIgswcJTxgoOptNWS6BwBV7PGYtV2263alf2/do/99jWX/9Xzzvt0Jm/T6vuFb4kOmYgJrxMd63mOMMEeAeBB3cDGGOOEud08GlNBmLKZNfGGFyw8Qr1Mz+jZTrd26VC+T/Ve7+pfsyd2nrr/3+/9Srq7/01AIFPfGB0Av/7UsSQAgkkJQwOf2JBIgRh1b9sSMEACGBeEuYZob5i1lXmTL6uaIQoZhXgamCqBmYCoE5gDgMmA2BkHAbI4P5OE0/b93X7tP9v/7/oTq9S/0fTx4AFYA5wFAYAAAAAANAnMJJEEBALmGIQOYXgmBjpE2GZCD6h0NAkFEkAGBT45hLAvDQItgvzGAsByYIYDOgsDs4DUTu7AfiAKrCxD3dTBfQAJYNtxAP/wcQA0IDAwNhgBgf/jIESFaClA1WLj//01l83Jw0b//9RcNC+9MzN//tSxKUCB+AdKaz7giEdhKIVv2xI////NIIAnB///h5IIGSAPvb////0gg6EAAKbgDouqqsY2HXB7wdXAZSmzkuq8TDl3LuZ015ygRJWclJEiRKoUKFChZiDP6CgoUFBQUd+QUFAoKCiv/EFBQoKO//hBQUC////QUF////CgoKVTEFNRTMuMTAwVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVX/+1LEv4AIxCEY1eEAAk+lZSs9MABVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVf/7UsSwg8qIRzT9hIAIAAA0gAAABFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV</Sound>
</Environment>
