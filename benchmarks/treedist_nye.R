# The peer for rho2 of unrooted trees: TreeDist's NyeSimilarity of every pair.
#
# usage: Rscript treedist_nye.R FILE REPEATS
#
# FILE holds binary trees as Newick. Prints the median time of REPEATS runs and the mean distance.

options(cli.progress_show_after = Inf)
arguments <- commandArgs(trailingOnly = TRUE)
trees <- ape::unroot(ape::read.tree(arguments[1]))
similarity <- TreeDist::NyeSimilarity
clock <- if (Sys.getenv("SETWISE_CLOCK") == "cpu") "user.self" else "elapsed"
times <- numeric(as.integer(arguments[2]))
for (run in seq_along(times)) {
  times[run] <- system.time(similarities <- similarity(trees))[[clock]]
}
splits <- length(trees[[1]]$tip.label) - 3
cat("seconds ", median(times), "\n", sep = "")
cat("distance ", format(1 - mean(as.dist(similarities)) / splits, digits = 17), "\n", sep = "")
