"""The page of `pcareport preview`."""

from playwright.sync_api import expect

from pcareport.preview.server import serving
from pcareport.preview.session import Session
from pcareport.spec import read_draft
from tests.reports import factor_data


def test_the_page_follows_the_spec_and_keeps_its_place(browser, tmp_path):
    factor_data(2, 4).to_csv(tmp_path / "data.csv", index=False)
    spec = tmp_path / "study.yaml"
    session = Session(spec, lambda: read_draft(spec))

    def save(line):
        spec.write_text(f"dataset: data.csv\nbootstrap: 0\n{line}")
        assert session.renew()
        server.show(session.shown)

    with serving(0) as server, browser.new_page() as page:
        page.goto(server.address)
        save("title: First")
        expect(page).to_have_title("First")
        page.frames[1].evaluate("scrollTo({top: 900, behavior: 'instant'})")
        save("title: Second")
        expect(page).to_have_title("Second")
        expect(page.locator("iframe")).to_have_count(1)
        assert page.frames[1].evaluate("scrollY") == 900
        save("rotation: <b>wrong</b>")
        expect(page.get_by_role("alert")).to_contain_text("study.yaml:3: rotation.method: '<b>wrong</b>'")
        expect(page.locator("iframe")).to_have_count(1)
        expect(page.frame_locator("iframe").locator("h1")).to_have_text("Second")
