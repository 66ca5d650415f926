/// One named alert of a spec, or its flow.
package struct SpecEntry: Sendable {
  package var variants: Variants
  package let location: FileLocation
  /// The frames that golden tests compare, beside the still.
  package var moments: [(phase: Phase, time: Double)] = []
  /// For an alert that a scan found, what it noticed in the texts.
  package var facts: [SourceFact] = []
  /// For the entry that stands for a flow, its steps.
  package var script: FlowScript?
}
