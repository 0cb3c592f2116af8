@NullMarked
package com.example.sets;

import org.jspecify.annotations.NullMarked;
