package org.setwise.rules.boost.fit;

import java.util.List;
import org.setwise.rules.boost.data.Split;

/** The splits of a conjunction, with an estimate of how much a rule of them lowers the loss. */
public record Candidate(List<Split> splits, double gain) {}
