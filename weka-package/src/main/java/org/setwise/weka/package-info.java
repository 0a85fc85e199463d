/** What the Weka schemes share: conversion between Weka's data and the engine's. */
@NullMarked
package org.setwise.weka;

import org.jspecify.annotations.NullMarked;
