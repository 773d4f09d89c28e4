<document><table name="Sam 2025">
<table-row><table-cell><p>Date</p></table-cell><table-cell><p>Weight<s c="2"/>kg</p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell><p>3 Mar</p></table-cell><table-cell value="81.4"/></table-row>
</table><table name="Kim">
<table-row><table-cell date-value="2025-03-02"/><table-cell time-value="PT07H05M00S"/>
<table-cell value="60" number-columns-repeated="2"/><table-cell value-type="percentage" value="0.2"/></table-row>
</table></document>
