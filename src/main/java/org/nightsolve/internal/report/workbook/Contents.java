package org.nightsolve.internal.report.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.nightsolve.internal.report.XmlOutput;

/** Writes the parts that tie the sheets into a workbook. */
final class Contents {
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String RELATIONS = SCHEMAS + "officeDocument/2006/relationships";
  private static final String WORKBOOK = "xl/workbook.xml";
  private static final String STYLES = "xl/styles.xml";

  static final String NAMESPACE = SCHEMAS + "spreadsheetml/2006/main";

  private Contents() {}

  static void write(Archive archive, List<Tab> tabs) throws IOException {
    StringBuilder types = new StringBuilder(type(WORKBOOK, "sheet.main") + type(STYLES, "styles"));
    StringBuilder relations = new StringBuilder(relation(0, "styles", "styles.xml"));
    for (int i = 0; i < tabs.size(); i++) {
      String part = Tab.part(tabs.get(i).name());
      types.append(type(part, "worksheet"));
      relations.append(relation(i + 1, "worksheet", part.substring("xl/".length())));
    }
    write(archive, "[Content_Types].xml", types(types));
    write(archive, "_rels/.rels", relations(relation(1, "officeDocument", WORKBOOK)));
    write(archive, "xl/_rels/workbook.xml.rels", relations(relations));
    write(archive, WORKBOOK, workbook(tabs));
    write(archive, STYLES, Style.stylesheet());
  }

  private static void write(Archive archive, String part, String xml) throws IOException {
    try (OutputStream out = archive.entry(part)) {
      out.write((XmlOutput.DECLARATION + xml).getBytes(UTF_8));
    }
  }

  private static String workbook(List<Tab> tabs) {
    StringBuilder sheets = new StringBuilder();
    StringBuilder filters = new StringBuilder();
    for (int i = 0; i < tabs.size(); i++) {
      Tab tab = tabs.get(i);
      int id = i + 1;
      sheets.append("<sheet name='" + tab.name() + "' sheetId='" + id + "' r:id='rId" + id + "'/>");
      if (tab.filter() != null) {
        // Spreadsheets find a filter's range by this name when they sort.
        filters.append("<definedName name='_xlnm._FilterDatabase' hidden='1' localSheetId='" + i);
        filters.append("'>'" + tab.name() + "'!" + tab.filter() + "</definedName>");
      }
    }
    return ("<workbook xmlns='" + NAMESPACE + "' xmlns:r='" + RELATIONS + "'>")
        + "<bookViews><workbookView/></bookViews>"
        + ("<sheets>" + sheets + "</sheets>")
        + ("<definedNames>" + filters + "</definedNames></workbook>");
  }

  private static String types(CharSequence types) {
    return ("<Types xmlns='" + SCHEMAS + "package/2006/content-types'>")
        + "<Default Extension='xml' ContentType='application/xml'/><Default Extension='rels'"
        + " ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
        + (types + "</Types>");
  }

  private static String type(String part, String kind) {
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml." + kind + "+xml";
    return "<Override PartName='/" + part + "' ContentType='" + type + "'/>";
  }

  private static String relations(CharSequence relations) {
    String namespace = SCHEMAS + "package/2006/relationships";
    return "<Relationships xmlns='" + namespace + "'>" + relations + "</Relationships>";
  }

  private static String relation(int id, String kind, String target) {
    String type = RELATIONS + "/" + kind;
    return "<Relationship Id='rId" + id + "' Type='" + type + "' Target='" + target + "'/>";
  }
}
