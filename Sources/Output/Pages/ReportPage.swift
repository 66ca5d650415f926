import AlertShotGoldens

/// The HTML of a test report, failures first.
struct ReportPage {
  typealias Case = (result: SnapshotResult, pictures: [ReportPicture])

  let cases: [Case]
  let orphans: [String]

  var html: String {
    let outcomes: [SnapshotResult.Outcome] = [.failed, .recorded, .passed]
    let totals = outcomes.map { ($0.rawValue, cases(with: $0).count) }.filter { $0.1 > 0 }
    let badges: [Markup] = totals.map { #"<span class="badge \#($0)">\#($1) \#($0)</span>"# }
    let headline = totals.first.map { "\($1) \($0)" } ?? "no cases"
    return Page.report(
      title: "Golden tests: \(headline)", totals: badges + orphanBadge,
      sections: cards(.failed, heading: "Failed") + cards(.recorded, heading: "Recorded")
        + orphanSection + passedSection)
  }

  private func cases(with outcome: SnapshotResult.Outcome) -> [Case] {
    cases.filter { $0.result.outcome == outcome }
  }

  private func cards(_ outcome: SnapshotResult.Outcome, heading: String) -> [Markup] {
    let cards = cases(with: outcome).map { result, pictures -> Markup in
      """
      <article class="case">
      <h3><bdi>\(result.name)</bdi></h3>
      <p>\(result.message)</p>
      <code class="muted">\(result.goldenPath)</code>\(source(of: result))
      \(ReportFigures(name: result.name, pictures: pictures, change: result.bounds).markup)
      </article>
      """
    }
    let content: Markup = #"<div class="cases">\#(cards)</div>"#
    return cards.isEmpty ? [] : [section(outcome.rawValue, heading: heading, content)]
  }

  private func source(of result: SnapshotResult) -> [Markup] {
    result.source.map { [#"<p>Shown at <code>\#($0.description)</code></p>"#] } ?? []
  }

  private var passedSection: [Markup] {
    let rows = cases(with: .passed).map { result, _ -> Markup in
      let note = result.maxDelta > 0 ? result.message : ""
      return #"<li><bdi>\#(result.name)</bdi> <span class="muted">\#(note)</span></li>"#
    }
    let content: Markup = #"<ul class="rows">\#(rows)</ul>"#
    return rows.isEmpty ? [] : [section("passed", heading: "Passed", content)]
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
    return rows.isEmpty ? [] : [section("orphans", heading: "Orphans", content)]
  }

  private func section(_ kind: String, heading: String, _ content: Markup) -> Markup {
    """
    <section class="\(kind)">
    <h2>\(heading)</h2>
    \([content])
    </section>
    """
  }
}
