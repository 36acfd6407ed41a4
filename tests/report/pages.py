"""Reading a page without a browser."""

from html.parser import HTMLParser


class Page(HTMLParser):
    """The words, rows, ids and addresses of a page, or of its section with some id."""

    def __init__(self, file, section=None):
        super().__init__()
        self.text, self.rows, self.ids, self.addresses, self._in_cell = "", [], set(), [], False
        html = file.read_text("utf-8")
        self.feed(html.partition(f'id="{section}"')[2].split("</section>")[0] if section else html)
        self.text = " ".join(self.text.split())
        self.rows = [[" ".join(cell.split()) for cell in row] for row in self.rows]

    def handle_starttag(self, tag, attrs):
        self.ids |= {value for key, value in attrs if key == "id"}
        self.addresses += [value for key, value in attrs if key in ("href", "src")]
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self.rows[-1][-1] += data

    def row(self, name):
        """The first row with that heading, by the headings of the columns."""
        found = next(row for row in self.rows if row[0] == name)
        return dict(zip(self.rows[0], found, strict=True))

    @property
    def plots(self):
        return [address for address in self.addresses if "plots/" in address]
