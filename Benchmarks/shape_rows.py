"""The rows for shapes of source whose cost could grow faster than their size."""

from collections.abc import Callable, Iterator

from row import Row, times
from timing import Timing
from workbench import Workbench

Files = dict[str, str]


def alert(title: str) -> str:
    return f"""let alert = UIAlertController(title: {title}, message: nil, preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: "OK", style: .default))
    present(alert, animated: true)"""


def failure(number: int) -> str:
    return alert(f'"Failure {number}"')


def classes(count: int) -> Files:
    return {
        f"Screen{n}.swift": f"""class Screen{n}: UIViewController {{
  private func showAlert(title: String) {{ {alert("title")} }}
  func fail() {{ showAlert(title: "Failure {n}") }}
}}"""
        for n in range(count)
    }


def one_function(count: int) -> Files:
    steps = [f"if code == {n} {{\n{failure(n)}\n}}\n" for n in range(count)]
    return {"A.swift": f"func report(code: Int) {{\n{''.join(steps)}}}"}


def one_switch(count: int) -> Files:
    cases = [f"case {n}:\n{failure(n)}\n" for n in range(count)]
    body = f"switch code {{\n{''.join(cases)}default: break\n}}"
    return {"A.swift": f"func report(code: Int) {{\n{body}\n}}"}


def modifiers(count: int) -> Files:
    chain = [
        f'.alert("Failure {n}", isPresented: $shows{n}) {{ Button("OK") {{}} }}\n'
        for n in range(count)
    ]
    return {"A.swift": f"struct A: View {{ var body: some View {{ List {{}}\n{''.join(chain)}}} }}"}


def modules(count: int) -> Files:
    files = {}
    for n in range(count):
        title = f'NSLocalizedString("key{n}", bundle: .module, comment: "")'
        files[f"Module{n}/A.swift"] = f"func show{n}() {{ {alert(title)} }}"
        files[f"Module{n}/en.lproj/Localizable.strings"] = f'"key{n}" = "Failure {n}";'
    return files


def unknown_keys(count: int) -> Files:
    titles = [f'NSLocalizedString("shelf.titel.{n}", comment: "")' for n in range(count)]
    return {
        "A.swift": "".join(f"func show{n}() {{ {alert(t)} }}\n" for n, t in enumerate(titles)),
        "en.lproj/Localizable.strings": "".join(
            f'"shelf.title.{n}" = "Shelf {n}";\n' for n in range(100 * count)
        ),
    }


SHAPES: list[tuple[str, Callable[[int], Files], int]] = [
    ("classes, each with a private `showAlert`", classes, 100),
    ("alerts in one function", one_function, 200),
    ("alerts in one `switch`", one_switch, 200),
    ("chained `.alert` modifiers", modifiers, 100),
    ("modules, each with a table", modules, 100),
    ("unknown keys, against a hundred times as many", unknown_keys, 50),
]


def shapes(bench: Workbench) -> Iterator[Row]:
    def time(make: Callable[[int], Files], count: int) -> Timing:
        folder = bench.work / f"{make.__name__}{count}"
        for name, text in make(count).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        spec = bench.write(folder.name, {"scan": str(folder)})
        return bench.time("lint", spec, "--format", "json", runs=bench.runs, alone=True)

    for name, make, usual in SHAPES:
        count = bench.size(usual)
        small, large = time(make, count), time(make, 10 * count)
        yield Row(f"`lint` of {10 * count:,} {name}", large, f"{times(large, small)} a tenth of it")
