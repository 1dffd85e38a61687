<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave-tiles" tilewidth="32" tileheight="32" tilecount="400" columns="16">
 <image source="cave-tiles.png" width="512" height="800"/>
 <tile id="4">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="220"/>
   <frame tileid="9" duration="220"/>
   <frame tileid="10" duration="220"/>
   <frame tileid="11" duration="220"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="220"/>
   <frame tileid="13" duration="220"/>
   <frame tileid="14" duration="220"/>
   <frame tileid="15" duration="220"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="220"/>
   <frame tileid="17" duration="220"/>
   <frame tileid="18" duration="220"/>
   <frame tileid="19" duration="220"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="220"/>
   <frame tileid="21" duration="220"/>
   <frame tileid="22" duration="220"/>
   <frame tileid="23" duration="220"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="220"/>
   <frame tileid="25" duration="220"/>
   <frame tileid="26" duration="220"/>
   <frame tileid="27" duration="220"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="220"/>
   <frame tileid="29" duration="220"/>
   <frame tileid="30" duration="220"/>
   <frame tileid="31" duration="220"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="220"/>
   <frame tileid="33" duration="220"/>
   <frame tileid="34" duration="220"/>
   <frame tileid="35" duration="220"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="36" duration="220"/>
   <frame tileid="37" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="39" duration="220"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="40" duration="220"/>
   <frame tileid="41" duration="220"/>
   <frame tileid="42" duration="220"/>
   <frame tileid="43" duration="220"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="44" duration="220"/>
   <frame tileid="45" duration="220"/>
   <frame tileid="46" duration="220"/>
   <frame tileid="47" duration="220"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="48" duration="220"/>
   <frame tileid="49" duration="220"/>
   <frame tileid="50" duration="220"/>
   <frame tileid="51" duration="220"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="52" duration="220"/>
   <frame tileid="53" duration="220"/>
   <frame tileid="54" duration="220"/>
   <frame tileid="55" duration="220"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="56" duration="220"/>
   <frame tileid="57" duration="220"/>
   <frame tileid="58" duration="220"/>
   <frame tileid="59" duration="220"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="60" duration="220"/>
   <frame tileid="61" duration="220"/>
   <frame tileid="62" duration="220"/>
   <frame tileid="63" duration="220"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="220"/>
   <frame tileid="65" duration="220"/>
   <frame tileid="66" duration="220"/>
   <frame tileid="67" duration="220"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="220"/>
   <frame tileid="122" duration="220"/>
   <frame tileid="123" duration="220"/>
   <frame tileid="124" duration="220"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="220"/>
   <frame tileid="125" duration="220"/>
   <frame tileid="126" duration="220"/>
   <frame tileid="127" duration="220"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="220"/>
   <frame tileid="128" duration="220"/>
   <frame tileid="129" duration="220"/>
   <frame tileid="130" duration="220"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="220"/>
   <frame tileid="131" duration="220"/>
   <frame tileid="132" duration="220"/>
   <frame tileid="133" duration="220"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="220"/>
   <frame tileid="138" duration="220"/>
   <frame tileid="139" duration="220"/>
   <frame tileid="140" duration="220"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="220"/>
   <frame tileid="141" duration="220"/>
   <frame tileid="142" duration="220"/>
   <frame tileid="143" duration="220"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="220"/>
   <frame tileid="144" duration="220"/>
   <frame tileid="145" duration="220"/>
   <frame tileid="146" duration="220"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="220"/>
   <frame tileid="147" duration="220"/>
   <frame tileid="148" duration="220"/>
   <frame tileid="149" duration="220"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="220"/>
   <frame tileid="150" duration="220"/>
   <frame tileid="154" duration="220"/>
   <frame tileid="155" duration="220"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="220"/>
   <frame tileid="159" duration="220"/>
   <frame tileid="160" duration="220"/>
   <frame tileid="161" duration="220"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="220"/>
   <frame tileid="162" duration="220"/>
   <frame tileid="163" duration="220"/>
   <frame tileid="164" duration="220"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="220"/>
   <frame tileid="165" duration="220"/>
   <frame tileid="166" duration="220"/>
   <frame tileid="167" duration="220"/>
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="220"/>
   <frame tileid="168" duration="220"/>
   <frame tileid="169" duration="220"/>
   <frame tileid="170" duration="220"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="173" duration="220"/>
   <frame tileid="171" duration="220"/>
   <frame tileid="175" duration="220"/>
   <frame tileid="176" duration="220"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="220"/>
   <frame tileid="177" duration="220"/>
   <frame tileid="178" duration="220"/>
   <frame tileid="179" duration="220"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="220"/>
   <frame tileid="180" duration="220"/>
   <frame tileid="181" duration="220"/>
   <frame tileid="182" duration="220"/>
  </animation>
 </tile>
 <tile id="189">
  <animation>
   <frame tileid="189" duration="220"/>
   <frame tileid="183" duration="220"/>
   <frame tileid="184" duration="220"/>
   <frame tileid="185" duration="220"/>
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="220"/>
   <frame tileid="186" duration="220"/>
   <frame tileid="187" duration="220"/>
   <frame tileid="191" duration="220"/>
  </animation>
 </tile>
 <tile id="192">
  <animation>
   <frame tileid="192" duration="220"/>
   <frame tileid="195" duration="220"/>
   <frame tileid="196" duration="220"/>
   <frame tileid="197" duration="220"/>
  </animation>
 </tile>
 <tile id="193">
  <animation>
   <frame tileid="193" duration="220"/>
   <frame tileid="198" duration="220"/>
   <frame tileid="199" duration="220"/>
   <frame tileid="200" duration="220"/>
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="220"/>
   <frame tileid="201" duration="220"/>
   <frame tileid="202" duration="220"/>
   <frame tileid="203" duration="220"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="220"/>
   <frame tileid="204" duration="220"/>
   <frame tileid="205" duration="220"/>
   <frame tileid="206" duration="220"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="209" duration="220"/>
   <frame tileid="207" duration="220"/>
   <frame tileid="211" duration="220"/>
   <frame tileid="212" duration="220"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="220"/>
   <frame tileid="213" duration="220"/>
   <frame tileid="214" duration="220"/>
   <frame tileid="215" duration="220"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="220"/>
   <frame tileid="216" duration="220"/>
   <frame tileid="217" duration="220"/>
   <frame tileid="218" duration="220"/>
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="220"/>
   <frame tileid="219" duration="220"/>
   <frame tileid="220" duration="220"/>
   <frame tileid="221" duration="220"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="220"/>
   <frame tileid="222" duration="220"/>
   <frame tileid="223" duration="220"/>
   <frame tileid="227" duration="220"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="220"/>
   <frame tileid="231" duration="220"/>
   <frame tileid="232" duration="220"/>
   <frame tileid="233" duration="220"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="220"/>
   <frame tileid="234" duration="220"/>
   <frame tileid="235" duration="220"/>
   <frame tileid="236" duration="220"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="220"/>
   <frame tileid="237" duration="220"/>
   <frame tileid="238" duration="220"/>
   <frame tileid="239" duration="220"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="220"/>
   <frame tileid="240" duration="220"/>
   <frame tileid="241" duration="220"/>
   <frame tileid="242" duration="220"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="245" duration="220"/>
   <frame tileid="243" duration="220"/>
   <frame tileid="247" duration="220"/>
   <frame tileid="248" duration="220"/>
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="220"/>
   <frame tileid="249" duration="220"/>
   <frame tileid="250" duration="220"/>
   <frame tileid="251" duration="220"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="220"/>
   <frame tileid="252" duration="220"/>
   <frame tileid="253" duration="220"/>
   <frame tileid="254" duration="220"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="220"/>
   <frame tileid="255" duration="220"/>
   <frame tileid="256" duration="220"/>
   <frame tileid="257" duration="220"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="220"/>
   <frame tileid="258" duration="220"/>
   <frame tileid="259" duration="220"/>
   <frame tileid="263" duration="220"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="wild" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="272" duration="220"/>
   <frame tileid="273" duration="220"/>
   <frame tileid="274" duration="220"/>
   <frame tileid="275" duration="220"/>
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="220"/>
   <frame tileid="317" duration="220"/>
   <frame tileid="318" duration="220"/>
   <frame tileid="319" duration="220"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="220"/>
   <frame tileid="320" duration="220"/>
   <frame tileid="321" duration="220"/>
   <frame tileid="322" duration="220"/>
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="220"/>
   <frame tileid="323" duration="220"/>
   <frame tileid="324" duration="220"/>
   <frame tileid="325" duration="220"/>
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="220"/>
   <frame tileid="326" duration="220"/>
   <frame tileid="327" duration="220"/>
   <frame tileid="328" duration="220"/>
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="331" duration="220"/>
   <frame tileid="329" duration="220"/>
   <frame tileid="333" duration="220"/>
   <frame tileid="334" duration="220"/>
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="332" duration="220"/>
   <frame tileid="335" duration="220"/>
   <frame tileid="336" duration="220"/>
   <frame tileid="337" duration="220"/>
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="220"/>
   <frame tileid="338" duration="220"/>
   <frame tileid="339" duration="220"/>
   <frame tileid="340" duration="220"/>
  </animation>
 </tile>
 <tile id="347">
  <animation>
   <frame tileid="347" duration="220"/>
   <frame tileid="341" duration="220"/>
   <frame tileid="342" duration="220"/>
   <frame tileid="343" duration="220"/>
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="220"/>
   <frame tileid="344" duration="220"/>
   <frame tileid="345" duration="220"/>
   <frame tileid="349" duration="220"/>
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
