"""A moderator's way to a match on the club's own components, at the width of a phone."""

from playwright.sync_api import expect


def test_a_file_is_downloaded_changed_uploaded_and_played(demo, tmp_path):
    demo.start("Taj Mahal")
    demo.visit("general")
    demo.say("/home")
    for label in ("Moderate", "Components", "Amyitis", "Get the file"):
        demo.press(label)
    with demo.page.expect_download() as download:
        demo.panel.get_by_role("link", name="amyitis-standard.txt").click()
    text = download.value.path().read_text("utf-8")

    def upload(edited):
        (file := tmp_path / "box.txt").write_text(edited, "utf-16")
        demo.press("Upload a file")
        demo.page.locator("dialog input").set_input_files(file)
        demo.click(demo.page.get_by_role("button", name="Submit"))

    upload(text.replace("camels = 1", "camel = 1", 2).replace('"salt"', '"sault"', 1))
    expect(demo.panel).to_contain_text("Did you mean camels?")
    demo.photograph("components-refused")
    upload(text.replace("Susa", "Élam"))
    expect(demo.panel).to_contain_text("is saved")
    demo.photograph("components-saved")
    demo.press("Use it for new matches")
    demo.photograph("components-shelf")
    demo.start("Amyitis")
    expect(demo.posts.first).to_contain_text("own components: “Our box”")
