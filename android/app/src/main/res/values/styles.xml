<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#14121F</color>
    <color name="logo">#F2623E</color>

    <!-- Capacitor switches to the theme of this name. Android 15 lets an app colour its status bar only if it opts out. -->
    <style name="AppTheme.NoActionBar" parent="Theme.AppCompat.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
        <item name="android:navigationBarColor">@color/page</item>
        <item name="android:windowOptOutEdgeToEdgeEnforcement">true</item>
    </style>

    <style name="AppTheme.Splash" parent="Theme.SplashScreen">
        <item name="windowSplashScreenBackground">@color/page</item>
        <item name="windowSplashScreenAnimatedIcon">@drawable/splash_logo</item>
        <item name="postSplashScreenTheme">@style/AppTheme.NoActionBar</item>
        <item name="android:windowOptOutEdgeToEdgeEnforcement">true</item>
    </style>
</resources>
