"""A table as an `.xlsx` file. It is made in a worker, since the library takes 16 MB to load."""

from collections.abc import Sequence
from io import BytesIO

Rows = Sequence[Sequence[str | float | None]]


def workbook(rows: Rows) -> bytes:
    """The first row is the heading."""
    from xlsxwriter import Workbook

    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, float | int):
                    sheet.write_number(number, column, cell)
                elif cell:
                    sheet.write_string(number, column, cell)  # never a formula or a link
        sheet.set_row(0, cell_format=book.add_format({"bold": True}))
        sheet.freeze_panes(1, 2)
        sheet.autofit()
    return file.getvalue()
