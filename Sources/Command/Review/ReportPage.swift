/// The HTML of a test report, failures first.
struct ReportPage {
  typealias Case = (result: SnapshotResult, pictures: [ReportPicture])

  let cases: [Case]
  let orphans: [String]
  let since: String?

  var html: String {
    let sections = ["failed"] + SnapshotResult.Change.allCases.map(\.rawValue) + ["recorded"]
    let totals = (sections + ["passed"]).map { ($0, cases(with: $0).count) }.filter { $0.1 > 0 }
    let badges: [Markup] = totals.map {
      #"<span class="badge \#($0)">\#($1) \#(word(for: $0))</span>"#
    }
    let base: [Markup] =
      since.map { [#"<span class="muted">since <code>\#($0)</code></span>"#] } ?? []
    let headline = totals.first.map { "\($1) \(word(for: $0))" } ?? "no cases"
    return Page.report(
      title: "Golden tests: \(headline)", totals: badges + orphanBadge + base,
      sections: sections.flatMap(cards) + orphanSection + passedSection)
  }

  private func word(for verdict: String) -> String {
    since != nil && verdict == "passed" ? "unchanged" : verdict
  }

  private func cases(with verdict: String) -> [Case] {
    cases.filter { $0.result.verdict == verdict }
  }

  private func cards(_ verdict: String) -> [Markup] {
    let cards = cases(with: verdict).map { result, pictures -> Markup in
      let figures = ReportFigures(
        name: result.name, pictures: pictures, change: result.bounds, isReview: since != nil)
      return """
        <article class="case">
        <h3><bdi>\(result.name)</bdi></h3>
        <p>\(result.message)</p>
        <code class="muted">\(result.goldenPath)</code>\(source(of: result))
        \(figures.markup)
        </article>
        """
    }
    let content: Markup = #"<div class="cases">\#(cards)</div>"#
    return cards.isEmpty ? [] : [section(verdict, content)]
  }

  private func source(of result: SnapshotResult) -> [Markup] {
    result.source.map { [#"<p>Shown at <code>\#($0.description)</code></p>"#] } ?? []
  }

  private var passedSection: [Markup] {
    let rows = cases(with: "passed").map { result, _ -> Markup in
      let note = result.maxDelta > 0 ? result.message : ""
      return #"<li><bdi>\#(result.name)</bdi> <span class="muted">\#(note)</span></li>"#
    }
    let content: Markup = #"<ul class="rows">\#(rows)</ul>"#
    return rows.isEmpty ? [] : [section("passed", content)]
  }

  private var orphanBadge: [Markup] {
    let noun = orphans.count == 1 ? "orphan" : "orphans"
    return orphans.isEmpty
      ? [] : [#"<span class="badge warning">\#(orphans.count) \#(noun)</span>"#]
  }

  private var orphanSection: [Markup] {
    let rows: [Markup] = orphans.map { "<li><code>\($0)</code></li>" }
    let content: Markup = """
      <p class="muted">No case uses these goldens. A full run with <code>--prune</code> removes them.</p>
      <ul class="rows">\(rows)</ul>
      """
    return rows.isEmpty ? [] : [section("orphans", content)]
  }

  private func section(_ kind: String, _ content: Markup) -> Markup {
    """
    <section class="\(kind)">
    <h2>\(word(for: kind).withCapital)</h2>
    \([content])
    </section>
    """
  }
}
