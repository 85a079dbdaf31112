package org.deckade.app;

import com.getcapacitor.BridgeActivity;

public class MainActivity extends BridgeActivity {}
