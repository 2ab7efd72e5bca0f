"""Writes the least that makes an xlsx or an ods file."""

import zipfile
from xml.sax.saxutils import escape, quoteattr

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def write_xlsx(path, sheets, merged=()):
    """`sheets` has the rows of each worksheet, by name."""
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1)
    )
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("_rels/.rels", _relations("officeDocument", ["xl/workbook.xml"]))
        book.writestr(
            "xl/workbook.xml",
            f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>',
        )
        parts = [f"worksheets/sheet{n}.xml" for n in range(1, len(sheets) + 1)]
        book.writestr("xl/_rels/workbook.xml.rels", _relations("worksheet", parts))
        for part, rows in zip(parts, sheets.values(), strict=True):
            data = "".join(_row(line, row) for line, row in enumerate(rows, 1))
            merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
            body = f"<sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells>"
            book.writestr(f"xl/{part}", f"<worksheet {_MAIN}>{body}</worksheet>")
    return path


def write_ods(path, rows):
    cell = '<table:table-cell office:value-type="string" office:string-value={}/>'
    lines = ("".join(cell.format(quoteattr(each)) for each in row) for row in rows)
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Sheet1">{body}</table:table>')
    return path


def _relations(kind, targets):
    each = (
        f'<Relationship Id="r{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for n, target in enumerate(targets, 1)
    )
    return f"<Relationships {_PACKAGE}>{''.join(each)}</Relationships>"


def _row(line, row):
    cells = (
        f'<c r="{column}{line}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
        if isinstance(cell, str)
        else f'<c r="{column}{line}"><v>{cell}</v></c>'
        for column, cell in zip("ABCDEFGHIJKLMNOP", row, strict=False)
        if cell != ""
    )
    return f'<row r="{line}">{"".join(cells)}</row>'
